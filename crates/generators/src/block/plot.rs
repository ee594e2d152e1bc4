//! A region with the edits that fall on it.

use super::{EdgeInset, LotEdit, region::Region};
use crate::{
    Warning,
    geometry::{Frame, Point, TOUCH},
    plan::BuildingInput,
};

pub struct Plot<'a> {
    pub region: Region,
    /// Whether it has street and room enough for a building.
    pub fit: bool,
    /// The edits to its building in the order given, so that a later one wins.
    pub changes: Vec<&'a BuildingInput>,
    /// The edited insets, in the tract's coordinates.
    pub insets: Vec<EdgeInset>,
    /// The point of the first edit that locks it.
    pub locked_at: Option<Point>,
    pub cleared: bool,
    /// The last edit that changes its building.
    pub edit: Option<usize>,
}

impl<'a> Plot<'a> {
    pub fn new(region: Region, fit: bool) -> Self {
        Self { region, fit, changes: Vec::new(), insets: Vec::new(), locked_at: None, cleared: false, edit: None }
    }

    /// Whether no edit falls on it.
    pub fn is_untouched(&self) -> bool {
        self.changes.is_empty() && self.insets.is_empty() && self.locked_at.is_none()
    }

    pub fn holds(&self, point: Point) -> bool {
        let (low, high) = self.region.bounds;
        point.cmpge(low - TOUCH).all() && point.cmple(high + TOUCH).all() && self.region.polygon.depth(point) >= -TOUCH
    }
}

/// It tells the edit as the caller gave it: by its lot's id, or by its point.
pub fn edit_warning(code: &'static str, index: usize, edit: &LotEdit, fault: &str) -> Warning {
    let at = edit.at.map(|at| at.0);
    let by_id = edit.lot.as_ref().map(|id| format!("for {id:?}"));
    let which = by_id.or(at.map(|at| format!("at [{:.1}, {:.1}]", at.x, at.y))).unwrap_or_default();
    let warning = Warning::new(code, format!("edits[{index}], {which}, {fault}."));
    Warning { at, lot: edit.lot.clone(), ..warning }
}

pub fn apply_edits<'a>(plots: &mut [Plot<'a>], edits: &'a [LotEdit], frame: Frame, warnings: &mut Vec<Warning>) {
    for (index, edit) in edits.iter().enumerate() {
        let unused = |why: &str| edit_warning("editUnmatched", index, edit, why);
        let Some(at) = edit.point_in(frame) else {
            warnings.push(unused("names no lot of this block"));
            continue;
        };
        // On the line between a lot and a yard, the lot is meant.
        let holders = plots.iter_mut().filter(|plot| plot.holds(at));
        match holders.min_by_key(|plot| !plot.fit) {
            None => warnings.push(unused("lies on no lot")),
            Some(plot) if !plot.fit && !edit.cleared => {
                warnings.push(unused("lies on a yard, which takes no building"))
            }
            Some(plot) => {
                plot.changes.extend(&edit.building);
                plot.insets.extend(edit.insets.iter().map(|inset| inset.in_frame(frame)));
                plot.locked_at = plot.locked_at.or(edit.locked.then_some(at));
                plot.cleared |= edit.cleared;
                plot.edit = edit.building.as_ref().map_or(plot.edit, |_| Some(index));
            }
        }
    }
}
