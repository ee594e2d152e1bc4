//! The selected buildings of a document, whether entries of their own or on the lots of its blocks.

use crate::{
    Error, Result, Warning,
    block::generate_block,
    document::{Document, Entry, Input, Selector},
    plan::{BuildingInput, BuildingPlan, plan_building},
    row::{fill_row, house_id},
};

/// In one export: a few seconds of work, and some 100 MB of drawings.
const MOST_BUILDINGS: usize = 2000;

pub struct Building<'a> {
    entry: Entry<'a>,
    lot: Option<String>,
    pub input: BuildingInput,
}

impl Building<'_> {
    /// Its entry's id, and its lot's.
    pub fn address(&self) -> String {
        self.lot.as_ref().map_or(self.entry.id.clone(), |lot| format!("{} {lot}", self.entry.id))
    }

    pub fn plan(&self, warnings: &mut Vec<Warning>) -> Result<BuildingPlan> {
        let plan = plan_building(&self.input).map_err(|error| error.within(&self.entry.path))?;
        let lot = self.lot.as_ref().map(|lot| format!("lot {lot}: ")).unwrap_or_default();
        let placed = |it: &Warning| self.entry.warning(Warning::new(it.code, format!("{lot}{}", it.message)));
        warnings.extend(plan.warnings.iter().map(placed));
        Ok(plan)
    }
}

pub fn selected<'a>(
    document: &'a Document,
    only: Option<&'a [Selector]>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Building<'a>>> {
    let mut buildings = Vec::new();
    for entry in document.selected(only)? {
        match entry.input {
            Input::Building(input) => buildings.push(Building { entry, lot: None, input: input.clone() }),
            Input::Sidewalk(_) | Input::BrickWall(_) => {}
            Input::Row(input) => {
                let row = fill_row(input).map_err(|error| error.within(&entry.path))?;
                for (index, house) in row.houses.into_iter().enumerate() {
                    let building = |input| Building { entry: entry.clone(), lot: Some(house_id(index)), input };
                    buildings.extend(house.building.filter(|_| entry.wants_lot(&house_id(index))).map(building));
                }
            }
            Input::Block(input) => {
                let block = generate_block(input).map_err(|error| error.within(&entry.path))?;
                warnings.extend(block.warnings.into_iter().map(|warning| entry.warning(warning)));
                warnings.extend(entry.missing_lots(&block.lots.iter().map(|lot| &*lot.id).collect::<Vec<_>>()));
                for lot in block.lots.into_iter().filter(|lot| entry.wants_lot(&lot.id)) {
                    let building = |input| Building { entry: entry.clone(), lot: Some(lot.id), input };
                    buildings.extend(lot.building.map(building));
                }
            }
        }
        if buildings.len() > MOST_BUILDINGS {
            return Err(Error::too_large("only", format!("must select at most {MOST_BUILDINGS} buildings to export")));
        }
    }
    Ok(buildings)
}
