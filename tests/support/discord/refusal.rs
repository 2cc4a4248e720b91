//! The errors with which the stand-in refuses requests.

/// A request that the stand-in refused.
#[derive(Clone, Debug)]
pub struct Refused {
    /// The HTTP method and path, or the gateway opcode.
    pub request: String,
    /// The HTTP status, or 0 on the gateway.
    pub status: u16,
    /// Discord's error code, or the gateway's close code.
    pub code: u32,
    pub message: String,
    /// Whether the bot is at fault. It is false for what the bot could not have foreseen, such as a deleted channel.
    pub is_violation: bool,
}

impl Refused {
    pub(super) fn violation(status: u16, code: u32, message: impl Into<String>) -> Refused {
        Refused { request: String::new(), status, code, message: message.into(), is_violation: true }
    }

    pub(super) fn unavoidable(status: u16, code: u32, message: &str) -> Refused {
        Refused::violation(status, code, message).unavoidable_if(true)
    }

    pub(super) fn invalid(problem: impl AsRef<str>) -> Refused {
        Refused::violation(400, 50035, format!("Invalid Form Body: {}", problem.as_ref()))
    }

    pub(super) fn unavoidable_if(self, is_unavoidable: bool) -> Refused {
        Refused { is_violation: !is_unavoidable, ..self }
    }
}

pub(super) type Checked<T = ()> = Result<T, Refused>;

pub(super) fn require(holds: bool, problem: &str) -> Checked {
    if holds { Ok(()) } else { Err(Refused::invalid(problem)) }
}
