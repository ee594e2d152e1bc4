//! The houses that a row gets when its caller brings none. Each is drawn by our own generator.

use std::sync::LazyLock;

use crate::model::Model;

/// A name, a kind, storeys, `[width, depth]` in metres, and a chance.
pub struct Design(&'static str, pub &'static str, pub u32, [f64; 2], f64);

/// Their depths differ little, so that the walls between them run nearly straight.
const DESIGNS: [Design; 12] = [
    Design("narrowHouse", "townhouse", 3, [6.2, 9.5], 3.0),
    Design("tallHouse", "townhouse", 4, [7.0, 9.5], 2.0),
    Design("townhouse", "townhouse", 3, [8.2, 9.5], 4.0),
    Design("lowHouse", "townhouse", 2, [8.8, 9.0], 2.0),
    Design("merchantHouse", "townhouse", 3, [10.5, 10.0], 2.0),
    Design("tenement", "tenement", 4, [11.5, 10.0], 1.5),
    Design("cottage", "cottage", 2, [7.4, 9.0], 1.0),
    Design("shop", "shop", 3, [7.6, 9.5], 2.0),
    Design("wideShop", "shop", 2, [9.6, 9.5], 1.0),
    Design("bakery", "bakery", 2, [8.4, 9.5], 0.7),
    Design("inn", "inn", 3, [13.0, 10.0], 0.7),
    Design("warehouse", "warehouse", 3, [9.0, 10.0], 0.4),
];

/// The height of a storey of the built-in houses, in metres.
pub const STOREY: f64 = 3.0;
/// The rise of a roof over half its depth, for each design in turn.
const SLOPES: [f64; 3] = [1.0, 1.1, 0.88];

pub static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let model = |(&Design(name, _, storeys, [width, depth], chance), slope): (&Design, &f64)| {
        let eave = STOREY * f64::from(storeys);
        Model { eave_height: Some(eave), ..Model::new(name, [width, eave + slope * depth / 2.0, depth], chance, None) }
    };
    DESIGNS.iter().zip(SLOPES.iter().cycle()).map(model).collect()
});

/// The design of a built-in house. None for a caller's own model, whatever its name.
pub fn design_of(model: &Model) -> Option<&'static Design> {
    MODELS.iter().position(|own| std::ptr::eq(own, model)).map(|index| &DESIGNS[index])
}
