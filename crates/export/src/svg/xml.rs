//! Just enough XML: every attribute and every text passes through one escape.

use std::{
    borrow::Cow,
    fmt::{self, Display, Write},
};

use frontage_generators::geometry::Point;

/// An element whose start tag is still open.
pub struct Element {
    name: &'static str,
    start: String,
}

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self { name, start: format!("<{name}") }
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        write!(self.start, " {name}=\"{}\"", escaped(&value.to_string())).expect("a string takes any text");
        self
    }

    pub fn with_all(self, attributes: &[(&str, &str)]) -> Self {
        attributes.iter().fold(self, |element, (name, value)| element.with(name, value))
    }

    pub fn empty(self) -> Markup {
        Markup(self.start + "/>\n")
    }

    pub fn text(self, text: &str) -> Markup {
        Markup(format!("{}>{}</{}>\n", self.start, escaped(text), self.name))
    }

    pub fn holding(self, children: impl IntoIterator<Item = Markup>) -> Markup {
        let children: String = children.into_iter().map(|child| child.0).collect();
        Markup(format!("{}>\n{children}</{}>\n", self.start, self.name))
    }
}

/// Finished elements, which only [`Element`] can make.
pub struct Markup(String);

impl Markup {
    pub fn into_file(self) -> String {
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", self.0)
    }
}

/// A number to two decimals: a hundredth of a millimetre on paper.
pub struct Short(pub f64);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

pub fn pair(point: Point) -> String {
    format!("{} {}", Short(point.x), Short(point.y))
}

/// XML has no way to write control characters.
fn escaped(text: &str) -> Cow<'static, str> {
    quick_xml::escape::escape(text.replace(|c| matches!(c, '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}'), " "))
}
