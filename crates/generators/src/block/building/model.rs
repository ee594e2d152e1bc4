//! Stands a caller's own model on a lot, for a rule that has a catalogue instead of a kind.

use super::{BuildingPlacer, Proposal, buildable::Buildable, options};
use crate::{
    block::{LotModel, plot::Plot},
    geometry::{Point, Segment, TOUCH},
    model::{Model, TargetBox},
};

/// Metres behind the street line that are tried, since a street may bulge into its lot.
const SETBACKS: [f64; 5] = [0.0, 0.25, 0.75, 1.6, 3.0];
/// Where on the street it stands, as shares of the room to spare.
const PLACES: [f64; 5] = [0.5, 0.25, 0.75, 0.0, 1.0];

impl BuildingPlacer<'_> {
    /// The models that the lot's rule offers, or the one that it was locked with; none if an edit has given it a kind.
    pub fn catalogue(&self, proposal: &Proposal, plot: &Plot) -> &[Model] {
        let rules = &self.input.building_rules;
        if rules.iter().all(|rule| rule.catalogue.is_empty()) || plot.changes.iter().any(|change| change.kind.is_some())
        {
            return &[];
        }
        let offered =
            options::rule_for(rules, plot.region.frontage, proposal.key).0.map_or(&[][..], |rule| &rule.catalogue);
        let Some(held) = &proposal.held else { return offered };
        let mut models = offered.iter().chain(rules.iter().flat_map(|rule| &rule.catalogue));
        models.find(|model| held.model.as_ref() == Some(&model.name)).map_or(&[], std::slice::from_ref)
    }

    /// Draws one of the models that fit, by its chance, and places it.
    pub fn stand_model(&self, proposal: &Proposal, catalogue: &[Model]) -> Option<LotModel> {
        let zoning = proposal.terms.zoning;
        let is_allowed = |model: &&Model| {
            model.width() * model.depth() <= zoning.largest_footprint(proposal.lot_area)
                && zoning.max_height.is_none_or(|tallest| model.height() <= tallest)
                && zoning.depth.is_none_or(|depth| model.depth() <= depth.max)
        };
        let fitting: Vec<(&Model, Segment)> = catalogue
            .iter()
            .filter(is_allowed)
            .filter_map(|model| Some((model, front_for(model, &proposal.buildable)?)))
            .collect();
        let &(model, front) = proposal.key.with("model").stream().weighted(&fitting, |(model, _)| model.chance)?;
        let corners = front.strip(model.depth()).map(|corner| self.frame.to_world(corner));
        let target = TargetBox::behind(Segment::new(corners[0], corners[1]), model.height(), model.depth());
        Some(LotModel {
            name: model.name.clone(),
            corners,
            matrix: model.matrix(target),
            elevation: 0.0,
            source: model.clone(),
        })
    }
}

fn front_for(model: &Model, buildable: &Buildable) -> Option<Segment> {
    let on = |&street: &Segment| {
        let spare = street.length() - model.width();
        let at = move |setback: f64| {
            let back: Point = street.inward() * setback;
            PLACES.map(|share| street.part(spare * share, spare * share + model.width()).map(|end| end + back))
        };
        let fits = |front: &Segment| buildable.polygon.holds_convex(&front.strip(model.depth()), 2.0 * TOUCH);
        SETBACKS.into_iter().filter(|_| spare > -TOUCH).flat_map(at).find(fits)
    };
    buildable.streets.iter().find_map(on)
}
