//! Checks the endgame solver against positions that two other solvers have solved.

use super::positions::{questions_and_answers, with_reference_list};

#[test]
#[ignore = "needs the reference data"]
fn every_exact_value_is_right_and_nine_in_ten_are_exact() {
    let (input, expected) = questions_and_answers("endgames.tsv", 3);
    let answers = with_reference_list().json_lines("endgame --json --seconds 5", &input);
    assert_eq!((answers.len(), expected.len()), (60, 60));
    let mut solved = 0;
    for ((position, answer), expected) in input.lines().zip(&answers).zip(expected) {
        if answer["exact"] == true {
            assert_eq!(answer["spread"], expected[0], "{position}");
            solved += 1;
        }
    }
    assert!(solved >= 54, "only {solved} of 60 were solved");
}
