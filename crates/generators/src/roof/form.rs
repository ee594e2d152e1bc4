//! What a caller may ask of a roof.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RoofForm {
    Gable,
    Hip,
    Flat,
    Shed,
    Mansard,
    Gambrel,
    HalfHip,
    Saltbox,
    Pyramid,
    Dome,
    Onion,
    Barrel,
}

/// The way that a ridge runs: along or across the longer side of the building, or as it is seen from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ridge {
    Along,
    Across,
    EavesToStreet,
    GableToStreet,
}

impl RoofForm {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 12] = {
        use RoofForm::*;
        [Gable, Hip, Flat, Shed, Mansard, Gambrel, HalfHip, Saltbox, Pyramid, Dome, Onion, Barrel]
    };

    /// The word that a caller gives for it.
    pub(crate) fn name(self) -> String {
        serde_json::to_value(self).ok().and_then(|word| word.as_str().map(str::to_owned)).unwrap_or_default()
    }

    /// Whether it rises to one point.
    pub(crate) fn is_centred(self) -> bool {
        matches!(self, Self::Pyramid | Self::Dome | Self::Onion)
    }

    /// Whether it rises from its eaves in planes, with no break or curve.
    pub(crate) fn is_straight(self) -> bool {
        !matches!(self, Self::Mansard | Self::Gambrel | Self::Barrel | Self::Dome | Self::Onion)
    }

    /// Whether it ends in gables, so that its ridge can be turned.
    pub(crate) fn is_gabled(self) -> bool {
        matches!(self, Self::Gable | Self::Gambrel | Self::HalfHip | Self::Barrel | Self::Shed | Self::Saltbox)
    }
}

/// How high a roof rises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// Degrees, however wide the roof is.
    Pitch(f64),
    /// Metres from the top of the walls to the top of the covering.
    Height(f64),
}

/// The way that a roof faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    /// Degrees anticlockwise from the x axis, towards which its main slope falls.
    Towards(f64),
    Ridge(Ridge),
}

/// What is asked of a roof besides its form. What is left out follows from the outline and the usual pitch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shaping {
    pub size: Option<Size>,
    pub heading: Option<Heading>,
    /// From 0, for straight eaves, to 1.
    pub flare: Option<f64>,
}

impl Shaping {
    /// With what it leaves out taken from another.
    pub fn or(self, other: Self) -> Self {
        Self {
            size: self.size.or(other.size),
            heading: self.heading.or(other.heading),
            flare: self.flare.or(other.flare),
        }
    }

    /// A height goes before a pitch, and a direction before a ridge.
    pub fn of(size: [Option<f64>; 2], direction: Option<f64>, ridge: Option<Ridge>, flare: Option<f64>) -> Self {
        let [pitch, height] = size;
        Self {
            size: height.map(Size::Height).or(pitch.map(Size::Pitch)),
            heading: direction.map(Heading::Towards).or(ridge.map(Heading::Ridge)),
            flare,
        }
    }

    pub fn pitch(self) -> Option<f64> {
        if let Some(Size::Pitch(pitch)) = self.size { Some(pitch) } else { None }
    }

    pub fn height(self) -> Option<f64> {
        if let Some(Size::Height(height)) = self.size { Some(height) } else { None }
    }

    pub fn direction(self) -> Option<f64> {
        if let Some(Heading::Towards(degrees)) = self.heading { Some(degrees) } else { None }
    }

    pub fn ridge(self) -> Option<Ridge> {
        if let Some(Heading::Ridge(ridge)) = self.heading { Some(ridge) } else { None }
    }

    /// Whether a roof of this form comes down to every wall that it can, as a wing or a bay needs.
    pub fn follows_walls(self, form: RoofForm) -> bool {
        let has_one_ridge =
            matches!(form, RoofForm::Shed | RoofForm::Saltbox) || (form.is_gabled() && self.heading.is_some());
        !has_one_ridge && !form.is_centred()
    }
}
