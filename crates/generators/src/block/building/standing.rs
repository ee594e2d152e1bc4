//! Finds where a building stands on its lot, from the habits of its theme and the limits of its zoning.

use super::{
    buildable::{Buildable, SetBacks},
    footprint::{self, Footprint},
};
use crate::{
    block::{EdgeInset, Zoning, region::Region},
    random::Key,
    theme::HouseSiting,
};

/// The shares of a theme's set-backs that are tried in turn, on a lot that is too small for them: that of the front,
/// and that of the others. A narrow lot gains nothing by the front, so that gives way last.
const GIVING_WAY: [(f64, f64); 7] =
    [(1.0, 1.0), (1.0, 0.6), (0.6, 0.6), (1.0, 0.0), (0.6, 0.0), (0.3, 0.0), (0.0, 0.0)];
/// The share of its least usual footprint that a house must get before those stop giving way.
const DECENT_SHARE: f64 = 0.75;
/// Metres: the least usual width of a house that follows its lot lines.
const NARROW_HOUSE: f64 = 5.0;

/// A lot, with all that decides where a building of any kind may stand on it.
#[derive(Clone)]
pub struct Site<'a> {
    pub region: &'a Region,
    /// Metres from every edge, but for those that `insets` name.
    pub inset: f64,
    pub insets: Vec<EdgeInset>,
    pub zoning: Zoning,
    pub key: Key,
}

#[derive(Clone)]
pub struct Standing {
    pub buildable: Buildable,
    pub footprint: Footprint,
}

impl Site<'_> {
    /// The land that its insets and its zoning leave, with a share of the theme's set-backs.
    pub fn buildable(&self, siting: &HouseSiting, share: f64) -> Option<Buildable> {
        self.set_back(siting, share, share)
    }

    /// The same, with another share of the set-back at the front.
    fn set_back(&self, siting: &HouseSiting, front_share: f64, share: f64) -> Option<Buildable> {
        let usual_front =
            || if siting.front.max > 0.0 { self.key.with("front").stream().within(siting.front) } else { 0.0 };
        let set_backs = SetBacks {
            front: self.zoning.front.unwrap_or_else(|| front_share * usual_front()),
            side: self.zoning.side.unwrap_or(share * siting.side),
            rear: self.zoning.rear.unwrap_or(share * siting.rear),
            flank: siting.flank.filter(|_| self.zoning.front.is_none()).map(|flank| share * flank),
        };
        Buildable::of(self.region, self.inset, set_backs, &self.insets)
    }

    /// None when the insets, the limits or the lot's own shape leave no room.
    pub fn stand(&self, siting: &HouseSiting) -> Option<Standing> {
        let has_set_backs = siting.front.max + siting.side + siting.rear > 0.0;
        let usual_area = siting.depth.min * siting.width.map_or(NARROW_HOUSE, |width| width.min);
        let most_area = self.zoning.largest_footprint(self.region.area);
        let mut best: Option<Standing> = None;
        for (front_share, share) in GIVING_WAY.into_iter().take(if has_set_backs { GIVING_WAY.len() } else { 1 }) {
            let Some(buildable) = self.set_back(siting, front_share, share) else { continue };
            let Some(footprint) = footprint::draw(&buildable, siting, self.zoning.depth, most_area, self.key) else {
                continue;
            };
            let area = footprint.outline.area();
            // A house gives up its garden only for a good deal more floor.
            if best.as_ref().is_none_or(|best| DECENT_SHARE * area > best.footprint.outline.area()) {
                best = Some(Standing { buildable, footprint });
            }
            if area >= DECENT_SHARE * usual_area.min(most_area) {
                break;
            }
        }
        best
    }

    /// The options of the zoning to blame for a lot on which nothing stands. None are if it would be bare without them.
    pub fn limits_at_fault(&self, siting: &HouseSiting) -> Vec<&'static str> {
        let stands_with =
            |zoning: Zoning| zoning.leaves_a_storey() && Self { zoning, ..self.clone() }.stand(siting).is_some();
        if !stands_with(Zoning::default()) {
            return Vec::new();
        }
        let limits = self.zoning.one_by_one();
        let alone: Vec<_> = limits.iter().filter(|limit| !stands_with(limit.1)).map(|limit| limit.0).collect();
        if alone.is_empty() { limits.iter().map(|limit| limit.0).collect() } else { alone }
    }
}
