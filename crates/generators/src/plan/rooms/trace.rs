//! The solver's steps, for whoever wants to see why a plan is as it is. The example `steps` draws them.

use super::{draft::Draft, programme::Programme, weights::Score};
use crate::{
    Error, Result,
    geometry::Ring,
    plan::{BuildingInput, roofing::roof_shell, shell::plan_shell},
};

/// A floor just after one choice, in the shell's coordinates.
#[derive(Default)]
pub struct Step {
    pub action: String,
    /// The ground floor is 0, and the cellar -1.
    pub level: i32,
    /// Each with its name.
    pub rooms: Vec<(String, Ring)>,
    pub free: Vec<Ring>,
    pub stairs: Vec<Ring>,
    /// The named terms of the choice's score, in square metres of wasted floor.
    pub terms: Vec<(&'static str, f64)>,
}

impl Step {
    pub(super) fn rejection(cause: &Error) -> Self {
        Self { action: format!("Rejected: {cause}"), ..Self::default() }
    }

    pub(super) fn of(action: &str, level: i32, draft: &Draft, programme: &Programme, score: Score) -> Self {
        Self {
            action: action.to_owned(),
            level,
            rooms: draft.spaces.iter().map(|it| (programme.rules[it.rule].name.clone(), it.cell.outline())).collect(),
            free: draft.pieces.iter().map(|piece| piece.cell.outline()).collect(),
            stairs: draft.wells.iter().map(|well| well.shape().polygon.to_vec()).collect(),
            terms: score.terms().into_iter().filter(|term| term.1 != 0.0).collect(),
        }
    }
}

/// Every choice that is made for a building, those of the attempts that were thrown away included. It need not plan.
pub fn steps(input: &BuildingInput) -> Result<Vec<Step>> {
    let (shell, mut steps) = (plan_shell(input)?, Vec::new());
    if let Err(error) = super::lay_out(&shell, &roof_shell(&shell), Some(&mut steps)) {
        steps.push(Step::rejection(&error));
    }
    Ok(steps)
}
