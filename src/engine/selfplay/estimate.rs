//! A mean with its uncertainty.

/// So many standard errors either way cover 95% of a normal distribution.
const STANDARD_ERRORS: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of the 95% interval. A single round gives none.
    pub margin: Option<f64>,
}

impl Estimate {
    /// Takes a figure for each game, in rounds of `round` games. The games of a round share a bag and so are not
    /// independent: the margin comes from how the rounds differ.
    pub(super) fn over_rounds(figures: &[f64], round: usize) -> Self {
        let games = figures.len() as f64;
        let mean = figures.iter().sum::<f64>() / games;
        let rounds = figures.len().div_ceil(round) as f64;
        let deviations = figures.chunks(round).map(|round| round.iter().map(|figure| figure - mean).sum::<f64>());
        let squares: f64 = deviations.map(|deviation| deviation * deviation).sum();
        let margin = (rounds > 1.0).then(|| STANDARD_ERRORS * (squares * rounds / (rounds - 1.0)).sqrt() / games);
        Self { mean, margin }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_comes_from_the_means_of_the_rounds() {
        // The rounds' means are 1, 3 and 5: a standard deviation of 2, over the root of 3.
        let estimate = Estimate::over_rounds(&[-99.0, 101.0, 3.0, 3.0, 10.0, 0.0], 2);
        assert_eq!(estimate.mean, 3.0);
        assert!((estimate.margin.unwrap() - 1.96 * 2.0 / 3f64.sqrt()).abs() < 1e-9);
        assert_eq!(Estimate::over_rounds(&[1.0, 2.0], 2).margin, None);
    }
}
