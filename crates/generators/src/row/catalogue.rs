//! The houses that a row gets when its caller brings none: those of its theme, each drawn by our own generator.

use crate::{
    model::Model,
    roof::RoofForm,
    theme::{HouseDesign, Theme},
};

/// The height of a storey of those houses, in metres.
pub const STOREY: f64 = 3.0;

pub struct Catalogue<'a> {
    pub theme: &'a Theme,
    /// One for each of the theme's houses.
    pub models: Vec<Model>,
}

impl<'a> Catalogue<'a> {
    pub fn of(theme: &'a Theme) -> Self {
        let model = |design: &HouseDesign| {
            let [width, depth] = design.size;
            let eave = STOREY * f64::from(design.storeys);
            let rise = if design.roof == RoofForm::Flat { 0.0 } else { design.slope * depth / 2.0 };
            let model = Model::new(&design.name, [width, eave + rise, depth], design.chance, None);
            Model { eave_height: Some(eave), ..model }
        };
        Self { theme, models: theme.houses.iter().map(model).collect() }
    }

    /// None for a caller's own model, whatever its name.
    pub fn design_of(&self, model: &Model) -> Option<&'a HouseDesign> {
        self.models.iter().position(|own| std::ptr::eq(own, model)).map(|index| &self.theme.houses[index])
    }
}
