//! Finds the edits that a layout has put on one lot with others, and that no longer show because of them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    LotEdit,
    plot::{Plot, edit_warning},
};
use crate::{
    Warning,
    geometry::{Frame, Position},
};

/// What an edit can set, and another can set otherwise.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Setting {
    Option(String),
    /// The inset of the lot's edge that has this index.
    Inset(usize),
}

/// Edits that share their point were written for one lot, so they override each other without a warning.
pub fn warnings(plots: &[Plot], edits: &[LotEdit], frame: Frame) -> Vec<Warning> {
    let mut on_plots: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, edit) in edits.iter().enumerate().filter(|_| edits.len() > 1) {
        let Some(at) = edit.point_in(frame) else { continue };
        if let Some(plot) = plots.iter().position(|plot| plot.fit && plot.holds(at)) {
            on_plots.entry(plot).or_default().push(index);
        }
    }
    let shared = on_plots.into_iter().filter(|(_, own)| own.len() > 1);
    let overridden = shared.flat_map(|(plot, own)| overridden(&plots[plot], &own, edits, frame));
    let warning =
        |index: usize| edit_warning("editOverridden", index, &edits[index], "is overridden by another on its lot");
    overridden.map(warning).collect()
}

/// Finds the plot's `own` edits that a later one contradicts, or whose building another clears.
fn overridden(plot: &Plot, own: &[usize], edits: &[LotEdit], frame: Frame) -> Vec<usize> {
    let clearings: Vec<_> = own.iter().map(|&it| &edits[it]).filter(|it| it.cleared).map(|it| it.at).collect();
    let mut in_force: BTreeMap<Setting, (Value, Option<Position>)> = BTreeMap::new();
    let mut overridden = Vec::new();
    for &index in own.iter().rev() {
        let edit = &edits[index];
        let mut is_overridden = !clearings.is_empty() && !clearings.contains(&edit.at);
        for (setting, value) in settings(edit, plot, frame).into_iter().rev() {
            let (winner, at) = in_force.entry(setting).or_insert_with(|| (value.clone(), edit.at));
            is_overridden |= *winner != value && *at != edit.at;
        }
        overridden.extend(is_overridden.then_some(index));
    }
    overridden.reverse();
    overridden
}

fn settings(edit: &LotEdit, plot: &Plot, frame: Frame) -> Vec<(Setting, Value)> {
    let mut settings = Vec::new();
    if let Value::Object(options) = serde_json::to_value(&edit.building).expect("a building is plain data") {
        settings.extend(options.into_iter().map(|(name, value)| (Setting::Option(name), value)));
    }
    let edges: Vec<_> = plot.region.polygon.edges().collect();
    for inset in &edit.insets {
        settings.push((Setting::Inset(inset.in_frame(frame).edge_among(&edges)), inset.distance.into()));
    }
    settings
}
