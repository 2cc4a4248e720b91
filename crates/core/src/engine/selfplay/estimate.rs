//! A sample mean with its 95% confidence interval.

/// This many standard errors on each side of the mean cover 95% of a normal distribution.
const STANDARD_ERRORS: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of the 95% confidence interval, or `None` if there was only one round.
    pub margin: Option<f64>,
}

impl Estimate {
    /// Estimates the mean from one value for each game, where each `round` consecutive games form a round. The games of
    /// a round share a bag and are not independent, so the margin is computed from the variation between rounds.
    pub fn over_rounds(values: &[f64], round: usize) -> Self {
        let games = values.len() as f64;
        let mean = values.iter().sum::<f64>() / games;
        let rounds = values.len().div_ceil(round) as f64;
        let deviations = values.chunks(round).map(|round| round.iter().map(|value| value - mean).sum::<f64>());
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
        // The rounds' means are 1, 3 and 5. Their standard deviation is 2, so the standard error is 2 / sqrt(3).
        let estimate = Estimate::over_rounds(&[-99.0, 101.0, 3.0, 3.0, 10.0, 0.0], 2);
        assert_eq!(estimate.mean, 3.0);
        assert!((estimate.margin.unwrap() - 1.96 * 2.0 / 3f64.sqrt()).abs() < 1e-9);
        assert_eq!(Estimate::over_rounds(&[1.0, 2.0], 2).margin, None);
    }
}
