//! Gives an input the options that it leaves out and its theme sets.
//!
//! This is done as the input is read, since only its text shows what was left out.

use std::collections::BTreeMap;

use serde_json::{Map, Value, value::RawValue};

use super::{Theme, ThemeChoice};
use crate::{
    Result,
    options::{self, Options},
    plan::Library,
};

/// An input that takes a theme.
pub trait Themed: Options {
    /// The field of a theme that has its defaults.
    const FIELD: &str;

    fn defaults(theme: &Theme) -> &Map<String, Value>;

    fn theme_choice(&self) -> Option<&ThemeChoice>;

    /// The options that follow from the rest of this input, whatever its theme says.
    fn decided(&self) -> &[&str] {
        &[]
    }
}

/// Reads `given` again with its theme's defaults. A theme that is at fault is left for the input's own check to name.
pub fn complete<T: Themed>(read: &T, given: &str, library: &Library) -> Result<Option<T>> {
    let theme = read.theme_choice().and_then(|choice| super::resolve(Some(choice), library).ok());
    theme.filter(|theme| !T::defaults(theme).is_empty()).map(|theme| with_defaults(read, given, &theme)).transpose()
}

/// `given` is the text that the input was `read` from.
pub fn with_defaults<T: Themed>(read: &T, given: &str, theme: &Theme) -> Result<T> {
    let defaults = serde_json::to_string(T::defaults(theme)).expect("a theme is plain data");
    let fields_of = |text| serde_json::from_str::<BTreeMap<String, &RawValue>>(text).unwrap_or_default();
    let own = fields_of(given);
    let mut fields = fields_of(&defaults);
    fields.retain(|name, _| !read.decided().contains(&name.as_str()));
    fields.extend(own.clone());
    options::parse(&serde_json::to_string(&fields).expect("they were JSON")).map_err(|error| {
        let is_own = own.keys().any(|name| error.path.starts_with(name.as_str()));
        if is_own { error } else { error.within(&format!("theme.{}", T::FIELD)) }
    })
}
