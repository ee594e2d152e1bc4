//! Turns rules and edits into a building's options, and gives way where the lot cannot hold what they force.

use crate::{
    Error, ErrorCode, Result,
    block::{BlockInput, BuildingRule},
    geometry::input::read_polygon,
    model,
    options::Options,
    plan::{BuildingInput, Library, Shape, kinds, plan_sure_shell, shell::Shell, styles},
    random::{Key, Random},
    theme,
};

/// Where an edit sets the first option of a pair, the second that a rule gave would overrule it or be at odds with it.
const RIVALS: [(&str, &str); 4] =
    [("height", "storeys"), ("storeyHeights", "storeys"), ("roofPitch", "roofHeight"), ("ridge", "roofDirection")];

/// Checks for faults that would otherwise show only if some lot happened to use the rule or the edit.
pub fn check(input: &BlockInput) -> Result<()> {
    let library = &input.library;
    library.check()?;
    theme::resolve(input.theme.as_ref(), library)?;
    for (index, rule) in input.building_rules.iter().enumerate() {
        let within = |error: Error| error.within(&format!("buildingRules[{index}]"));
        rule.kind.iter().try_for_each(|kind| kinds::check(kind, library)).map_err(within)?;
        rule.style.iter().try_for_each(|style| styles::check(style, library)).map_err(within)?;
        model::check(&rule.catalogue, &[], "catalogue").map_err(within)?;
        if rule.kind.is_some() && !rule.catalogue.is_empty() {
            return Err(within(Error::invalid("catalogue", "takes the place of `kind`; leave one of the two out")));
        }
        if rule.storeys.is_some_and(|storeys| storeys.min.fract() != 0.0 || storeys.max.fract() != 0.0) {
            return Err(within(Error::invalid("storeys", "must be whole numbers")));
        }
    }
    if !input.building_rules.is_empty() && input.building_rules.iter().all(|rule| rule.chance == 0.0) {
        return Err(Error::invalid(
            "buildingRules",
            "every chance is 0; give one rule a chance, or leave the rules out",
        ));
    }
    for (index, building) in input.edits.iter().enumerate().filter_map(|(i, edit)| Some((i, edit.building.as_ref()?))) {
        check_edit(building, library).map_err(|error| error.within(&format!("edits[{index}].building")))?;
    }
    Ok(())
}

fn check_edit(building: &BuildingInput, library: &Library) -> Result<()> {
    building.kind.iter().try_for_each(|kind| kinds::check(kind, library))?;
    building.style.iter().try_for_each(|style| styles::check(style, library))?;
    if building.at.is_some() || building.rotation.is_some() {
        let name = if building.at.is_some() { "at" } else { "rotation" };
        return Err(Error::invalid(name, "does not apply on a lot; move the building with `insets` or a `footprint`"));
    }
    if building.terrain.is_some() {
        return Err(Error::invalid("terrain", "does not apply on a lot; give it to the block"));
    }
    match &building.footprint {
        Some(footprint) => read_polygon(footprint, &building.holes, "footprint").map(drop),
        None if building.holes.is_empty() => Ok(()),
        None => Err(Error::invalid("holes", "needs a footprint; give one, or leave this out")),
    }
}

/// The rule follows from the building's seed, so a kept building keeps it for as long as the rules stand.
pub fn from_rules(rules: &[BuildingRule], frontage: f64, key: Key) -> BuildingInput {
    if rules.is_empty() {
        return BuildingInput::default();
    }
    let (rule, mut random) = rule_for(rules, frontage, key);
    let rule = rule.cloned().unwrap_or_default();
    BuildingInput {
        kind: rule.kind,
        style: rule.style,
        storeys: rule.storeys.map(|storeys| random.count(storeys) as u32),
        shape: rule.shape,
        roof: rule.roof,
        roof_pitch: rule.roof_pitch,
        roof_height: rule.roof_height,
        ridge: rule.ridge,
        roof_direction: rule.roof_direction,
        roof_flare: rule.roof_flare,
        podium: rule.podium,
        podium_inset: rule.podium_inset,
        set_back: rule.set_back,
        set_back_storeys: rule.set_back_storeys,
        set_back_all_round: rule.set_back_all_round,
        arcade: rule.arcade,
        passage: rule.passage,
        open: rule.open,
        bake: rule.bake,
        ..BuildingInput::default()
    }
}

/// Draws a lot's rule, and returns the stream too, for what the rule leaves open.
pub fn rule_for(rules: &[BuildingRule], frontage: f64, key: Key) -> (Option<&BuildingRule>, Random) {
    let mut random = key.with("rule").stream();
    let applies = |rule: &BuildingRule| rule.frontage.is_none_or(|range| (range.min..=range.max).contains(&frontage));
    (random.weighted(rules, |rule| if applies(rule) { rule.chance } else { 0.0 }), random)
}

/// The building with the fields that `change` sets replaced. It goes through JSON, so that no field can be forgotten.
pub fn overridden(building: &BuildingInput, change: &BuildingInput) -> BuildingInput {
    let fields = |input| match serde_json::to_value(input) {
        Ok(serde_json::Value::Object(fields)) => fields,
        _ => unreachable!("a building is plain data"),
    };
    let mut merged = fields(building);
    let change = fields(change);
    for (_, rival) in RIVALS.iter().filter(|(option, _)| change.contains_key(*option)) {
        merged.shift_remove(*rival);
    }
    merged.extend(change);
    BuildingInput::read(merged.into()).expect("a building reads what it wrote")
}

/// An option that was asked for, and that the lot cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    Shape,
    Storeys,
    Kind,
    /// The building is past this limit of its zoning.
    PastLimit(&'static str),
}

pub struct Finished {
    pub building: BuildingInput,
    /// The shell, if it had to be planned to be sure that the building fits.
    pub shell: Option<Shell>,
    pub fallbacks: Vec<Fallback>,
}

/// Gives up forced options, the least important first, until the building plans. `usual_kind` suits the footprint.
pub fn plannable(mut building: BuildingInput, usual_kind: &str) -> Result<Finished> {
    let (mut fallbacks, usual) = (Vec::new(), Some(usual_kind.into()));
    loop {
        let error = match plan_sure_shell(&building) {
            Ok(shell) => return Ok(Finished { building, shell: Some(shell), fallbacks }),
            Err(error) => error,
        };
        fallbacks.push(match error.code {
            ErrorCode::DoesNotFit if building.shape.replace(Shape::Footprint) != Some(Shape::Footprint) => {
                Fallback::Shape
            }
            ErrorCode::DoesNotFit if error.path == "storeys" => {
                if building.storeys.is_none() && building.storey_heights.len() > 1 {
                    building.storeys = Some(1);
                } else if building.storeys.take().is_none() {
                    // Even the usual storeys are too many. Nobody asked for them, so this is not reported.
                    building.storeys = Some(1);
                    continue;
                }
                Fallback::Storeys
            }
            ErrorCode::DoesNotFit if building.kind != usual => {
                building.kind.clone_from(&usual);
                Fallback::Kind
            }
            _ => return Err(error),
        });
    }
}
