//! The sizes and the spacing of windows, as a style, a fitting or a kind gives them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{
    geometry::Segment,
    options::is_default,
    plan::{
        WindowKind,
        openings::{WindowSize, dimensions},
        shell::Shell,
    },
};

/// Metres of wall between the windows of two bays, which is room for a partition to meet it.
const MULLION: f64 = 0.24;
/// Metres of wall that are left over the tallest window, for the floor above.
const HEAD: f64 = 0.4;
/// Metres: the lowest that a window becomes in a low storey. Its sill comes down instead.
const LOWEST: f64 = 0.4;
/// Metres along the narrowest bay, which holds the narrowest window.
const NARROWEST_BAY: f64 = 0.9;

/// The windows of a building. What it leaves out is as usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Fenestration {
    /// Divides each wall into equal bays of about this width, with a window in the middle of each.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1.5, max = 8), extend("unit" = "m"))]
    pub bay: Option<f64>,
    /// The ordinary window.
    #[serde(skip_serializing_if = "is_default")]
    pub casement: Option<WindowShape>,
    /// In bays it is by default as large as the ordinary one.
    #[serde(skip_serializing_if = "is_default")]
    pub small: Option<WindowShape>,
    #[serde(skip_serializing_if = "is_default")]
    pub shopfront: Option<WindowShape>,
    /// Whether every ordinary window of the ground floor that faces a street is a shopfront.
    #[serde(skip_serializing_if = "is_default")]
    pub glazed_front: Option<bool>,
}

/// The hole of a window. It is made narrower to fit its bay, and lower to fit its storey.
#[derive(Clone, Copy, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct WindowShape {
    #[default = 1.5]
    #[schemars(range(min = 0.5, max = 6), extend("unit" = "m"))]
    pub width: f64,
    /// From the floor up to the hole.
    #[default = 0.85]
    #[schemars(range(min = 0.1, max = 4), extend("unit" = "m"))]
    pub sill: f64,
    #[default = 1.5]
    #[schemars(range(min = 0.4, max = 6), extend("unit" = "m"))]
    pub height: f64,
}

impl Fenestration {
    /// A building picks one from each list that it has. Each field is the kind's, or else a fitting's, or the style's.
    pub(crate) fn of(shell: &Shell) -> Self {
        let of_fittings = shell.fittings().map(|fitting| &fitting.windows);
        let lists = [&shell.kind.windows].into_iter().chain(of_fittings).chain([&shell.style.windows]);
        let picks = lists.filter_map(|list| shell.key.with("windows").stream().pick(list).copied());
        picks.fold(Self::default(), |first, next| Self {
            bay: first.bay.or(next.bay),
            casement: first.casement.or(next.casement),
            small: first.small.or(next.small),
            shopfront: first.shopfront.or(next.shopfront),
            glazed_front: first.glazed_front.or(next.glazed_front),
        })
    }

    /// What a window of some kind becomes on a floor.
    pub(crate) fn kind(&self, kind: WindowKind, floor: usize, is_on_street: bool) -> WindowKind {
        let is_shopfront = kind == WindowKind::Casement && floor == 0 && is_on_street;
        if is_shopfront && self.glazed_front == Some(true) { WindowKind::Shopfront } else { kind }
    }

    /// For a window in a storey this high. None where its size is the usual one.
    pub(crate) fn own_size(&self, kind: WindowKind, storey: f64) -> Option<WindowSize> {
        let shape = match kind {
            WindowKind::Casement => self.casement,
            WindowKind::Small => self.small.or(self.casement.filter(|_| self.bay.is_some())),
            WindowKind::Shopfront => self.shopfront,
            _ => None,
        }?;
        let sill = shape.sill.min(storey - HEAD - LOWEST);
        Some(WindowSize { width: shape.width, sill, height: shape.height.min(storey - HEAD - sill) })
    }

    /// The size of a window in a bay of this width.
    pub(crate) fn size_in(&self, bay: f64, kind: WindowKind, storey: f64) -> WindowSize {
        let size = self.own_size(kind, storey).unwrap_or_else(|| dimensions(kind, storey));
        WindowSize { width: size.width.min(bay - MULLION), ..size }
    }

    /// The bays of a wall's outer face. They stop short of each end by the `thickness` of the wall that meets it there.
    pub(crate) fn bays(&self, face: Segment, thickness: f64) -> impl Iterator<Item = Segment> + use<> {
        let span = face.length() - 2.0 * thickness;
        let count = self.bay.filter(|_| span >= NARROWEST_BAY).map_or(0.0, |bay| (span / bay).round().max(1.0));
        let joint = move |index: u32| thickness + span * f64::from(index) / count;
        (0..count as u32).map(move |index| face.part(joint(index), joint(index + 1)))
    }
}
