//! The colours that a part can ask for by name.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    Color,
    kit::{Finish, Material},
};

/// The first four are the building's surfaces, which have a material too.
const ROLES: [&str; 13] = [
    "wall", "base", "roof", "chimney", "trim", "stone", "joinery", "frame", "door", "shutters", "awning", "flowers",
    "leaves",
];

/// `"#rrggbb"`, or the name of one of the building's colours, such as `"trim"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(try_from = "String", into = "String")]
pub struct Paint(#[tsify(type = "string")] pub(super) Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// An index into `ROLES`.
    Role(usize),
    Fixed(Color),
}

/// The colours of one building, as they are on one of its walls.
#[derive(Clone, Copy)]
pub(crate) struct Paints {
    pub wall: Finish,
    pub base: Finish,
    pub roof: Finish,
    pub chimney: Finish,
    pub trim: Color,
    /// The trim where it is stone, even on a timber house.
    pub stone: Color,
    /// The trim on a framed wall, and the stone on any other.
    pub joinery: Color,
    pub frame: Color,
    pub door: Color,
    pub shutters: Color,
    pub awning: Color,
    pub flowers: Color,
    pub leaves: Color,
}

impl Paints {
    /// For what belongs to no building.
    pub fn all(color: Color) -> Self {
        let finish = Finish { material: Material::Plain, color };
        Self {
            wall: finish,
            base: finish,
            roof: finish,
            chimney: finish,
            trim: color,
            stone: color,
            joinery: color,
            frame: color,
            door: color,
            shutters: color,
            awning: color,
            flowers: color,
            leaves: color,
        }
    }

    pub fn color(&self, paint: Paint) -> Color {
        let Self { trim, stone, joinery, frame, door, shutters, awning, flowers, leaves, .. } = *self;
        match paint.0 {
            Source::Fixed(color) => color,
            Source::Role(role @ ..4) => self.surface(role).color,
            Source::Role(role) => [trim, stone, joinery, frame, door, shutters, awning, flowers, leaves][role - 4],
        }
    }

    pub(super) fn surface(&self, role: usize) -> Finish {
        [self.wall, self.base, self.roof, self.chimney][role]
    }
}

/// The role of one of the building's surfaces.
pub(super) fn surface_named(name: &str) -> Option<usize> {
    ROLES[..4].iter().position(|role| *role == name)
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match ROLES.iter().position(|role| *role == text) {
            Some(role) => Ok(Self(Source::Role(role))),
            None => Color::try_from(text)
                .map(|color| Self(Source::Fixed(color)))
                .map_err(|reason| format!("{reason}, or one of {}", ROLES.join(", "))),
        }
    }
}

impl From<Paint> for String {
    fn from(paint: Paint) -> Self {
        match paint.0 {
            Source::Role(role) => ROLES[role].to_owned(),
            Source::Fixed(color) => color.into(),
        }
    }
}

impl JsonSchema for Paint {
    fn schema_name() -> Cow<'static, str> {
        "Paint".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "examples": ROLES })
    }
}
