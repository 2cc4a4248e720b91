//! Checks the move generator on a thousand positions, against the results of two other engines.

use std::fs;

use sha2::{Digest, Sha256};

use crate::engine::Program;

/// Returns the program with the word list that the reference answers assume: the words of 2 to 15 letters in
/// `upstream.json`.
pub(super) fn with_reference_list() -> Program {
    let upstream: Vec<String> =
        serde_json::from_str(include_str!("../../../crates/core/dictionaries/open/upstream.json")).unwrap();
    let mut words: Vec<String> = upstream.iter().map(|word| word.to_ascii_uppercase()).collect();
    words.retain(|word| (2..=15).contains(&word.len()));
    words.sort_unstable();
    let digest = format!("{:x}", Sha256::digest(words.join("\n") + "\n"));
    assert_eq!(digest, "fb5f3e91925db159f605aaac8ace7612ce748f7f82a577a035c50c2ff3bd922e");
    Program::knowing(words)
}

/// Reads a TSV file. Returns its first `question_columns` columns as input for the program, and the other columns as
/// the expected numbers.
pub(super) fn questions_and_answers(file: &str, question_columns: usize) -> (String, Vec<Vec<i64>>) {
    let table = fs::read_to_string(super::folder().join(file)).unwrap();
    let split = |row: &str| {
        let columns: Vec<&str> = row.split('\t').collect();
        let (question, answer) = columns.split_at(question_columns);
        (question.join(" ") + "\n", answer.iter().map(|number| number.parse().unwrap()).collect::<Vec<i64>>())
    };
    table.lines().skip(1).map(split).unzip()
}

#[test]
#[ignore = "needs the reference data"]
fn the_count_the_sum_and_the_top_score_all_match() {
    let (input, expected) = questions_and_answers("positions.tsv", 2);
    let (program, positions) = (with_reference_list(), input.lines().collect::<Vec<_>>());
    assert_eq!(positions.len(), 1000);
    // Work in batches, because the plays of all the positions would take gigabytes as JSON values.
    for (positions, expected) in positions.chunks(100).zip(expected.chunks(100)) {
        let answers = program.json_lines("moves --json", positions.join("\n"));
        assert_eq!(answers.len(), expected.len());
        for ((position, answer), expected) in positions.iter().zip(answers).zip(expected) {
            let plays = answer["plays"].as_array().unwrap();
            let scores: Vec<i64> = plays.iter().map(|play| play["score"].as_i64().unwrap()).collect();
            let found = [scores.len() as i64, scores.iter().sum(), scores.first().copied().unwrap_or(0)];
            assert_eq!(found[..], expected[..], "{position}");
            assert!(scores.is_sorted_by(|better, worse| better >= worse), "{position}");
        }
    }
}
