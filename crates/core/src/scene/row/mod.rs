//! Draws a row: its houses, the infill between them, and the ground that they stand on.

mod gardens;
mod grounds;
mod houses;

use super::{
    Part,
    building::infill::{self, Infill},
    construction::{Turn, schedule},
    stage::{Address, Stage, bytes_of},
};
use crate::{
    Result, Warning,
    block::{Block, BlockInput},
    document::Entry,
    model::ModelRole,
    plan::Detail,
    row::{Row, RowInput, Templates, house_id},
};

/// A scene near its limit has some hundred times as many bays, and so as many samples. Bricks take four times the bytes.
const BAYS_PER_SAMPLE: usize = 1000;
/// The share of what the samples predict that is counted. Their mean strays by a few percent.
const SURE_SHARE: f64 = 0.8;

pub fn draw(
    entry: &Entry,
    (input, row): (&RowInput, &Row),
    detail: Detail,
    stage: &mut Stage,
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    for (index, house) in row.houses.iter().enumerate() {
        let id = house_id(index);
        if entry.wants_lot(&id) && !house.cleared {
            let mut found = Vec::new();
            houses::draw(house, input, detail, Address { entry: &entry.id, lot: Some(&id) }, stage, &mut found)?;
            warnings
                .extend(found.into_iter().map(|it| Warning::new(it.code, format!("house {index}: {}", it.message))));
        }
    }
    if entry.lots.is_some() {
        return Ok(());
    }
    let (whole, templates) = (Address { entry: &entry.id, lot: None }, Templates::new(&input.templates)?);
    let [has_walls, has_roof_bays] = [ModelRole::Wall, ModelRole::Roof].map(|role| templates.is_built_in(role));
    infills(input, row, &templates, detail).try_for_each(|infill| add_infill(&infill, whole, stage))?;
    if !has_walls {
        let pieces = row.gaps.iter().flat_map(|gap| gap.front.iter().chain(&gap.rear));
        let placed = pieces.map(|piece| (templates.named(&piece.template, ModelRole::Wall), piece.matrix));
        stage.add_models(whole, Part::Wall.on(0), Some(ModelRole::Wall), placed.collect())?;
    }
    if !has_roof_bays {
        let pieces = row.gaps.iter().flat_map(|gap| &gap.roof);
        let placed =
            pieces.filter_map(|piece| Some((templates.named(&piece.template, ModelRole::Roof), piece.matrix?)));
        stage.add_models(whole, Part::Roof.on(1), Some(ModelRole::Roof), placed.collect())?;
    }
    grounds::draw(input, row, detail)?.into_iter().try_for_each(|drawing| stage.add(whole, drawing))
}

/// Of its pavement and its infill. What a bay takes depends on its style, its height and the detail, so a few gaps are
/// drawn to find out: those that hold each thousandth bay of the scene. `bays` counts those before this row.
pub fn least_bytes(input: &RowInput, row: &Row, detail: Detail, bays: &mut usize) -> f64 {
    let Ok(templates) = Templates::new(&input.templates) else { return 0.0 };
    let step = if detail == Detail::Bricks { BAYS_PER_SAMPLE / 4 } else { BAYS_PER_SAMPLE };
    let mut bytes = 0.0;
    for infill in infills(input, row, &templates, detail) {
        let own = infill.gap.front.len() + infill.gap.rear.len();
        let samples = (*bays + own) / step - *bays / step;
        *bays += own;
        if samples > 0 {
            bytes += (samples * step) as f64 * bytes_of(&infill::draw(&infill)) as f64 / own as f64;
        }
    }
    SURE_SHARE * bytes + grounds::least_bytes(input, row)
}

fn infills<'a>(
    input: &'a RowInput,
    row: &'a Row,
    templates: &Templates,
    detail: Detail,
) -> impl Iterator<Item = Infill<'a>> {
    let [has_walls, has_roof_bays] = [ModelRole::Wall, ModelRole::Roof].map(|role| templates.is_built_in(role));
    row.gaps.iter().map(move |gap| {
        let key = input.seed.key().with("infill").nth(gap.between[0] as u64);
        Infill { gap, style: input.style.as_ref(), key, detail, has_walls, has_roof_bays }
    })
}

/// The infill of a whole block. It takes its style from a neighbour that was given one.
pub fn draw_infill(input: &BlockInput, block: &Block, detail: Detail, whole: Address, stage: &mut Stage) -> Result<()> {
    block.infill.iter().try_for_each(|gap| {
        let style = gap.between.iter().find_map(|&lot| block.lots[lot].building.as_ref()?.style.as_ref());
        let key = input.seed.key().with("infill").with(&block.lots[gap.between[0]].id);
        add_infill(&Infill { gap, style, key, detail, has_walls: true, has_roof_bays: true }, whole, stage)
    })
}

/// It leans on the houses beside it, and so is built after most of them.
fn add_infill(infill: &Infill, whole: Address, stage: &mut Stage) -> Result<()> {
    let mut drawing = infill::draw(infill);
    schedule(&mut drawing, None, &stage.timing, Turn::LAST);
    stage.add(whole, drawing)
}
