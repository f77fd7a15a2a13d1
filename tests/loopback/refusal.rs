//! Discord's ways of saying no.

pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub reason: String,
    /// Whether the bot had what it needed to know better.
    pub is_fault: bool,
}

impl Refusal {
    pub fn new(status: u16, code: u32, reason: &str) -> Refusal {
        Refusal { status, code, reason: reason.to_owned(), is_fault: false }
    }

    pub fn fault(status: u16, code: u32, reason: &str) -> Refusal {
        Refusal { is_fault: true, ..Refusal::new(status, code, reason) }
    }

    pub fn invalid(problem: &str) -> Refusal {
        Refusal::fault(400, 50035, &format!("Invalid Form Body: {problem}"))
    }

    pub fn unknown_route() -> Refusal {
        Refusal::fault(404, 0, "404: Not Found")
    }

    pub fn unknown_channel() -> Refusal {
        Refusal::new(404, 10003, "Unknown Channel")
    }

    pub fn unknown_message() -> Refusal {
        Refusal::new(404, 10008, "Unknown Message")
    }
}

/// Refuses the body as invalid unless `rule` holds.
pub fn require(holds: bool, rule: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid(rule)) }
}
