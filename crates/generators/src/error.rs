//! What a caller is told: an error when the input cannot be used, a warning when it was used in part.

use std::fmt;

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ErrorCode {
    InvalidInput,
    TooLarge,
    DoesNotFit,
    UnsupportedVersion,
}

/// A mistake in the input. Our own mistakes are panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: ErrorCode,
    /// The field at fault, such as `blocks[0].lotWidth`; empty for the input as a whole.
    pub path: String,
    /// What is wrong, and what would be accepted.
    pub reason: String,
}

impl Error {
    pub fn new(code: ErrorCode, path: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { code, path: path.into(), reason: reason.into() }
    }

    pub fn invalid(path: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::new(ErrorCode::InvalidInput, path, reason)
    }

    pub fn too_large(path: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::new(ErrorCode::TooLarge, path, reason)
    }

    pub fn does_not_fit(path: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::new(ErrorCode::DoesNotFit, path, reason)
    }

    /// The same error, seen from the value that holds this one at `parent`.
    pub fn within(mut self, parent: &str) -> Self {
        let joiner = if parent.is_empty() || self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{parent}{joiner}{}", self.path);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = if self.path.is_empty() { "input" } else { &self.path };
        write!(f, "{subject}: {}", self.reason)
    }
}

impl std::error::Error for Error {}

/// A fallback, a cap or a skipped part.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Warning {
    pub code: &'static str,
    /// For people to read. It starts with the entry's name and the lot, where there are any.
    pub message: String,
    /// The message without those names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The entry's id, or else its place in the document, such as `"blocks[0]"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
    /// The lot of a block, or the house of a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lot: Option<String>,
    /// A point on what it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Point")]
    pub at: Option<DVec2>,
}

impl Warning {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), reason: None, entry: None, lot: None, at: None }
    }

    pub(crate) fn on_lot(self, lot: Option<&str>) -> Self {
        let Some(lot) = lot else { return self };
        Self { lot: Some(lot.into()), ..self.after(&format!("lot {lot}")) }
    }

    /// A warning that has its entry already stays as it is.
    pub(crate) fn in_entry(self, id: &str, name: Option<&str>) -> Self {
        if self.entry.is_some() { self } else { Self { entry: Some(id.into()), ..self.after(name.unwrap_or(id)) } }
    }

    pub(crate) fn at(self, point: DVec2) -> Self {
        Self { at: Some(point), ..self }
    }

    fn after(self, subject: &str) -> Self {
        Self { message: format!("{subject}: {}", self.message), reason: self.reason.or(Some(self.message)), ..self }
    }
}
