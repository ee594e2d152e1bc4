//! What a town's one setting of density does to it. At the usual density each of these changes nothing.

use super::districts::RURAL;
use crate::{block::BlockInput, options::Range};

pub const USUAL_DENSITY: f64 = 0.5;
/// The radius in metres under which a town is rural even at its centre, and over how many metres less that grows to all.
const SMALL_TOWN: [f64; 2] = [215.0, 200.0];
/// The share of its looseness that a packed town loses, so that it is urban to its edge.
const TIGHTENING: f64 = 0.3;
/// The share of the way to open country that the loosest village goes, even at its centre.
const LOOSENING: f64 = 0.8;
/// The shares by which lots are narrower in a packed town and wider in the loosest village.
const NARROWER: f64 = 0.22;
const WIDER: f64 = 0.12;
/// Metres further from its lot's edge that a detached house stands in the loosest village, so that it grows no larger.
const MORE_GARDEN: f64 = 1.0;
/// The most storeys of a village's houses.
const VILLAGE_STOREYS: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Density {
    /// Each is from 0 to 1, and one of them is 0.
    pub packed: f64,
    pub loose: f64,
}

impl Density {
    pub fn new(setting: Option<f64>) -> Self {
        let off = (setting.unwrap_or(USUAL_DENSITY) - USUAL_DENSITY) / USUAL_DENSITY;
        Self { packed: off.max(0.0), loose: (-off).max(0.0) }
    }

    /// A village has a green for a market, low houses, and no guildhall or keep.
    pub fn is_village(self) -> bool {
        self.loose >= 0.5
    }

    /// How rural a place is: 0 at a town's centre, 1 in the country. A small town starts above 0, and a wall caps it at
    /// `RURAL`.
    pub fn looseness(self, outwardness: f64, radius: f64, is_walled: bool) -> f64 {
        let least = ((SMALL_TOWN[0] - radius) / SMALL_TOWN[1]).clamp(0.0, 0.7) * (1.0 - self.packed);
        let usual = if is_walled {
            outwardness * RURAL
        } else {
            least + (1.0 - least) * outwardness * (0.97 - 0.03 * radius.min(2000.0) / 500.0)
        };
        usual * (1.0 - TIGHTENING * self.packed) + (1.0 - usual) * LOOSENING * self.loose
    }

    /// A measure that shrinks by a share of itself as the town is packed.
    pub fn squeezed(self, usual: f64, share: f64) -> f64 {
        usual * (1.0 - share * self.packed)
    }

    pub fn apply_to(self, block: &mut BlockInput) {
        let scale = 1.0 - NARROWER * self.packed + WIDER * self.loose;
        if scale != 1.0 {
            let scaled = |width: f64| {
                (width * scale * 10.0).round().clamp(40.0_f64.min(10.0 * width), 10.0 * width.max(100.0)) / 10.0
            };
            block.lot_width = Range::new(scaled(block.lot_width.min), scaled(block.lot_width.max));
            block.default_edge_inset += if block.default_edge_inset > 0.0 { MORE_GARDEN * self.loose } else { 0.0 };
            block.vacancy *= 1.0 - self.packed;
        }
        for storeys in
            block.building_rules.iter_mut().filter_map(|rule| rule.storeys.as_mut()).filter(|_| self.is_village())
        {
            *storeys = Range::new(storeys.min.min(VILLAGE_STOREYS), storeys.max.min(VILLAGE_STOREYS));
        }
    }
}
