//! The materials of a caller's own. Chunks that have the same one share its number, and so their draw calls.

use frontage_materials::Material;
use glam::Vec3;
use serde::Deserialize;
use std::collections::BTreeSet;

/// Where a colour map blends, what is at least this opaque is drawn as solid. Leaves so hide each other and cast shadows.
const NEARLY_OPAQUE: f32 = 0.9;

/// As `js/finish.ts` makes it. Colours are linear, and maps are the ids of images.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    pub color: Vec3,
    pub roughness: f32,
    pub metalness: f32,
    pub opacity: f32,
    pub glow: Vec3,
    pub color_map: Option<String>,
    pub normal_map: Option<String>,
    pub roughness_map: Option<String>,
    pub glow_map: Option<String>,
    pub maps_metalness: bool,
    pub normal_scale: f32,
    pub cutoff: Option<f32>,
    pub blends: bool,
    pub double_sided: bool,
    pub wrap: [Wrap; 2],
    pub pixelated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

impl Finish {
    /// Whether any of it hides what is behind it.
    pub fn has_solid(&self) -> bool {
        self.cutoff.is_some() || self.opacity >= 1.0
    }

    /// Whether any of it is seen through.
    pub fn has_glass(&self) -> bool {
        self.cutoff.is_none() && (self.opacity < 1.0 || self.solid_from().is_some())
    }

    /// The alpha under which its solid part has holes.
    pub fn solid_from(&self) -> Option<f32> {
        self.cutoff.or((self.blends && self.color_map.is_some()).then_some(NEARLY_OPAQUE))
    }
}

/// `Material::Own` is a place in this list. A place that no chunk uses is given to the next new finish.
#[derive(Clone, Default)]
pub struct Finishes(Vec<Option<Finish>>);

impl Finishes {
    /// `None` once there are too many to number.
    pub fn enrol(&mut self, finish: Finish) -> Option<Material> {
        let known = self.0.iter().position(|other| other.as_ref() == Some(&finish));
        let place = known.or_else(|| self.0.iter().position(Option::is_none)).unwrap_or(self.0.len());
        let material = Material::Own(place.try_into().ok()?);
        self.0.resize(self.0.len().max(place + 1), None);
        self.0[place] = Some(finish);
        Some(material)
    }

    pub fn keep(&mut self, used: &BTreeSet<Material>) {
        for (finish, place) in self.0.iter_mut().zip(0..=u16::MAX) {
            finish.take_if(|_| !used.contains(&Material::Own(place)));
        }
    }

    /// `None` for a built-in material.
    pub fn of(&self, material: Material) -> Option<&Finish> {
        let Material::Own(place) = material else { return None };
        self.0.get(usize::from(place))?.as_ref()
    }

    /// Whether it lights the street after sunset. One with a glow map may glow in one small spot only.
    pub fn is_light(&self, material: Material) -> bool {
        material.glow().is_some() || self.of(material).is_some_and(|it| it.glow != Vec3::ZERO && it.glow_map.is_none())
    }
}

#[test]
fn equal_finishes_share_a_number_until_none_is_used() {
    let rough = |roughness| Finish { roughness, ..Finish::default() };
    let mut finishes = Finishes::default();
    let [first, second, third] = [0.2, 0.7, 0.2].map(|it| finishes.enrol(rough(it)).unwrap());
    assert!(first == third && first != second);
    finishes.keep(&[second].into());
    assert_eq!([finishes.of(first), finishes.of(second)], [None, Some(&rough(0.7))]);
    assert_eq!(finishes.enrol(rough(0.9)), Some(first));
}
