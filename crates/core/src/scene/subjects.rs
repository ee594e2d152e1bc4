//! What a scene shows, listed and counted before anything is drawn, so that too much is refused quickly.

use super::{
    Allowance, SceneOptions, building,
    construction::{self, Turn},
    forecast::Forecast,
    ground, row, sidewalk,
    stage::{Address, Stage},
    town,
};
use crate::{
    Error, Result, Warning,
    block::{Block, BlockInput, Lot, MeshBakeStrategy, generate_block},
    brick::{BrickWallInput, Wall},
    document::{Entry, Input, Unfolded, weight_of},
    geometry::Segment,
    plan::{BuildingInput, Detail, shell::plan_any_shell},
    row::{Row, RowInput, fill_row, house_id},
    sidewalk::SidewalkInput,
    town::Town,
};

pub struct Subject<'a> {
    entry: Entry<'a>,
    content: Content<'a>,
    /// For buildings that have none of their own.
    detail: Detail,
}

enum Content<'a> {
    /// With only the lots that were asked for.
    Block(&'a BlockInput, Block),
    Building(&'a BuildingInput),
    Row(&'a RowInput, Row),
    Sidewalk(&'a SidewalkInput),
    BrickWall(&'a BrickWallInput, Wall),
    Town(&'a Town),
}

pub fn gather<'a>(
    document: &'a Unfolded,
    options: &'a SceneOptions,
    mut allowance: Allowance,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Subject<'a>>> {
    let cost = |building: &BuildingInput| (weight_of(building), building.detail.unwrap_or(options.detail));
    let mut subjects = Vec::new();
    let mut forecast = Forecast::default();
    for entry in document.selected(options.only.as_deref())? {
        let content = match entry.input {
            Input::Building(input) => {
                allowance.spend(cost(input))?;
                Content::Building(input)
            }
            Input::Sidewalk(input) => Content::Sidewalk(input),
            Input::Town(town) => {
                warnings.extend(town.warnings.iter().map(|warning| entry.warning(warning.clone())));
                Content::Town(town)
            }
            Input::BrickWall(input) => {
                let wall = Wall::of(input).map_err(|error| error.within(&entry.path))?;
                allowance.spend_bricks(wall.bricks)?;
                Content::BrickWall(input, wall)
            }
            Input::Row(input) => {
                let mut row = fill_row(input).map_err(|error| error.within(&entry.path))?;
                let ids: Vec<String> = (0..row.houses.len()).map(house_id).collect();
                warnings.extend(row.warnings.drain(..).map(|warning| entry.warning(warning)));
                warnings.extend(entry.missing_lots(&ids.iter().map(String::as_str).collect::<Vec<_>>()));
                allowance.spend((ids.iter().filter(|id| entry.wants_lot(id)).count(), options.detail))?;
                Content::Row(input, row)
            }
            Input::Block(input) => {
                let mut block = generate_block(input).map_err(|error| error.within(&entry.path))?;
                warnings.extend(block.warnings.drain(..).map(|warning| entry.warning(warning)));
                warnings.extend(entry.missing_lots(&block.lots.iter().map(|lot| &*lot.id).collect::<Vec<_>>()));
                block.lots.retain(|lot| entry.wants_lot(&lot.id));
                block.lots.iter().filter_map(shown_building).try_for_each(|it| allowance.spend(cost(it)))?;
                Content::Block(input, block)
            }
        };
        let subject = Subject { entry, content, detail: options.detail };
        let bytes = subject.least_bytes(&mut forecast);
        forecast.add(&subject.entry, bytes)?;
        subjects.push(subject);
    }
    Ok(subjects)
}

impl Subject<'_> {
    /// Of the parts that no count of buildings limits.
    pub fn least_bytes(&self, forecast: &mut Forecast) -> f64 {
        let of_building = |input: &BuildingInput| match input.detail.unwrap_or(self.detail) {
            Detail::Bricks => construction::least_bytes(input),
            _ => 0.0,
        };
        match &self.content {
            Content::Building(input) => of_building(input),
            Content::Block(_, block) => block.lots.iter().filter_map(shown_building).map(of_building).sum(),
            Content::Row(..) if self.entry.lots.is_some() => 0.0,
            Content::Row(input, row) => row::least_bytes(input, row, self.detail, &mut forecast.bays),
            Content::Sidewalk(input) => sidewalk::least_bytes(input),
            Content::BrickWall(input, wall) => {
                construction::wall::least_bytes(input, wall, self.detail == Detail::Bricks)
            }
            Content::Town(town) => town::least_bytes(&self.entry, town, self.detail),
        }
    }

    pub fn draw(&self, stage: &mut Stage, warnings: &mut Vec<Warning>) -> Result<()> {
        let (whole, mut found) = (Address { entry: &self.entry.id, lot: None }, Vec::new());
        match &self.content {
            Content::Building(input) => {
                let within = |error: Error| error.within(&self.entry.path);
                let shell = plan_any_shell(input).map_err(within)?;
                let drawn = building::draw(&shell, input.detail.unwrap_or(self.detail), &mut found);
                let mut ground = ground::apron(&shell);
                ground::add_trees(&mut ground, input, &shell, self.detail).map_err(within)?;
                stage.add(whole, ground)?;
                let mut drawing = drawn.drawing;
                construction::schedule(&mut drawing, input.scaffold.as_ref(), &stage.timing, Turn::ALONE);
                stage.add_building(whole, drawing, input.bake == Some(true))?;
            }
            Content::BrickWall(input, wall) => {
                let timing = Some(&stage.timing).filter(|_| self.detail == Detail::Bricks);
                let drawing = construction::wall::draw(input, wall, timing, &mut found);
                let drawing = drawing.map_err(|error| error.within(&self.entry.path))?;
                if input.bake { stage.add_baked(whole, drawing)? } else { stage.add(whole, drawing)? }
            }
            Content::Town(town) => town::draw(&self.entry, town, self.detail, stage)?,
            Content::Row(input, row) => row::draw(&self.entry, (input, row), self.detail, stage, &mut found)?,
            Content::Sidewalk(input) => sidewalk::draw(&self.entry, input, stage, &mut found)?,
            Content::Block(input, block) => {
                if self.entry.lots.is_none() {
                    ground::streets(input, block, self.detail).try_for_each(|drawing| stage.add(whole, drawing))?;
                    row::draw_infill(input, block, self.detail, whole, stage)?;
                }
                let street_edges = ground::street_edges(input, block);
                for lot in &block.lots {
                    let mut of_lot = Vec::new();
                    self.draw_lot(input, &street_edges, lot, stage, &mut of_lot)?;
                    let placed = |it: Warning| Warning::new(it.code, format!("lot {}: {}", lot.id, it.message));
                    found.extend(of_lot.into_iter().map(placed));
                }
            }
        }
        warnings.extend(found.into_iter().map(|warning| self.entry.warning(warning)));
        Ok(())
    }

    /// A building that cannot be planned costs its own lot, never the block.
    fn draw_lot(
        &self,
        block: &BlockInput,
        streets: &[Segment],
        lot: &Lot,
        stage: &mut Stage,
        warnings: &mut Vec<Warning>,
    ) -> Result<()> {
        let address = Address { entry: &self.entry.id, lot: Some(&lot.id) };
        if let Some(model) = &lot.model {
            stage.add(address, ground::forecourt(lot))?;
            return stage.add_house_model(address, &model.source, model.matrix);
        }
        let planned = shown_building(lot).and_then(|input| match lot.shell()? {
            Ok(shell) => Some((input, shell)),
            Err(error) => {
                warnings.push(Warning::new("buildingLeftOut", format!("its building is left out: {error}")));
                None
            }
        });
        let detail = shown_building(lot).and_then(|input| input.detail).unwrap_or(self.detail);
        let is_alone = self.entry.lots.as_ref().is_some_and(|lots| lots.len() == 1) || self.detail != Detail::Bricks;
        let turn = if is_alone { Turn::ALONE } else { Turn::among_others(block.seed.key().with(&lot.id)) };
        let timing = stage.timing;
        let garden = |house| {
            let mut drawing = ground::lot(lot, house, streets, detail, block.seed.key());
            if detail == Detail::Bricks {
                construction::schedule_garden(&mut drawing, &timing, turn);
            }
            drawing
        };
        let Some((input, shell)) = planned else { return stage.add(address, garden(None)) };
        let mut drawn = building::draw(shell, detail, warnings);
        stage.add(address, garden(Some(ground::House { shell, doors: &drawn.doors })))?;
        construction::schedule(&mut drawn.drawing, input.scaffold.as_ref(), &timing, turn);
        let bake = match block.mesh_bake_strategy {
            MeshBakeStrategy::PerBuilding => input.bake == Some(true),
            strategy => strategy == MeshBakeStrategy::ForceBakeAll,
        };
        stage.add_building(address, drawn.drawing, bake)
    }
}

fn shown_building(lot: &Lot) -> Option<&BuildingInput> {
    lot.building.as_ref().filter(|building| !building.hidden)
}
