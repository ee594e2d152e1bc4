//! The top of a mass, as a layout stores it.

use super::{LayoutMass, MassTop};
use crate::{
    plan::shell::Top,
    roof::{RoofForm, Shaping},
};

const FORMS: [(MassTop, RoofForm); 12] = [
    (MassTop::Gable, RoofForm::Gable),
    (MassTop::Hip, RoofForm::Hip),
    (MassTop::Flat, RoofForm::Flat),
    (MassTop::Shed, RoofForm::Shed),
    (MassTop::Mansard, RoofForm::Mansard),
    (MassTop::Gambrel, RoofForm::Gambrel),
    (MassTop::HalfHip, RoofForm::HalfHip),
    (MassTop::Saltbox, RoofForm::Saltbox),
    (MassTop::Pyramid, RoofForm::Pyramid),
    (MassTop::Dome, RoofForm::Dome),
    (MassTop::Onion, RoofForm::Onion),
    (MassTop::Barrel, RoofForm::Barrel),
];

impl LayoutMass {
    /// With its top, and nothing else.
    pub(super) fn topped(top: Top) -> Self {
        let (word, pitch) = match top {
            Top::Roof { form, pitch, .. } => {
                let word = FORMS.iter().find(|pair| pair.1 == form).expect("every form has a word").0;
                (word, Some(pitch).filter(|_| form != RoofForm::Flat))
            }
            Top::Terrace => (MassTop::Terrace, None),
            Top::Battlements => (MassTop::Battlements, None),
            Top::Spire => (MassTop::Spire, None),
            Top::Covered => (MassTop::Flat, None),
        };
        let shaping = top.shaping();
        Self {
            top: Some(word),
            pitch,
            roof_pitch: shaping.pitch(),
            roof_height: shaping.height(),
            ridge: shaping.ridge(),
            roof_direction: shaping.direction(),
            roof_flare: shaping.flare,
            ..Self::default()
        }
    }

    /// `usual` is the top that the building would have without a layout, and `pitch` its usual pitch.
    pub(crate) fn top_or(&self, usual: Top, pitch: f64) -> Top {
        let pitch = self.pitch.unwrap_or(pitch);
        let own = Shaping::of([self.roof_pitch, self.roof_height], self.roof_direction, self.ridge, self.roof_flare);
        match (self.top, usual) {
            (None, Top::Roof { form, shaping, .. }) => Top::roof(form, pitch, own.or(shaping)),
            (None, usual) => usual,
            (Some(MassTop::Terrace), _) => Top::Terrace,
            (Some(MassTop::Battlements), _) => Top::Battlements,
            (Some(MassTop::Spire), _) => Top::Spire,
            (Some(word), _) => {
                Top::roof(FORMS.iter().find(|pair| pair.0 == word).expect("any other word is a form").1, pitch, own)
            }
        }
    }
}
