//! The plan of a building that is only a roof on posts.

use super::{
    BuildingPlan, Floor, Flooring, LayoutFloor, PlanLayout, PlanRoof, Room, Waypoint, layout::to_millimetre,
    roofing::Roofing, shell::Shell,
};
use crate::{
    Error, Result,
    geometry::{Polygon, boolean, snap_value},
};

/// One floor, all of which is a single room in the open.
pub fn plan(shell: &Shell, roofing: &Roofing) -> Result<BuildingPlan> {
    if let Some(layout) = &shell.layout
        && (layout.cellar.is_some() || layout.attic.is_some() || !layout.floors[0].rooms.is_empty())
    {
        return Err(Error::invalid("layout", "has only open masses, so it can have no rooms"));
    }
    let covered = boolean::largest(shell.sheltered().to_vec()).unwrap_or_else(|| shell.masses[0].outline.clone());
    let height = snap_value(shell.levels[1] - shell.levels[0]);
    let room = Room {
        own_recipe: Default::default(),
        id: 1,
        purpose: "openHall".into(),
        name: "Open hall".into(),
        polygon: covered.outer.clone(),
        flooring: Flooring::Flagstones,
        furnishing: "openHall".into(),
        heated: false,
        dwelling: None,
        outdoors: true,
    };
    let posts: Vec<Polygon> = shell.posts().iter().map(|post| post.outline.into()).collect();
    let clear = boolean::largest(boolean::difference([&covered], &posts));
    let stand = |floor: Polygon| Waypoint { at: floor.inner_point().extend(shell.levels[0]), room: Some(room.id) };
    let walkthrough = clear.into_iter().map(stand).collect();
    let floor = Floor {
        elevation: shell.levels[0],
        height,
        holes: covered.holes_anticlockwise(),
        outline: covered.outer,
        posts: shell.posts().iter().map(|post| post.outline).collect(),
        rooms: vec![room],
        ..Floor::default()
    };
    let stored = LayoutFloor { height: Some(to_millimetre(height)), ..LayoutFloor::default() };
    Ok(BuildingPlan {
        kind: shell.kind.name.clone(),
        shape: shell.shape,
        style: shell.style.name.clone(),
        floors: vec![floor],
        cellar: None,
        attic: None,
        roof: PlanRoof::default(),
        chimneys: Vec::new(),
        walkthrough,
        attempts: 0,
        layout: PlanLayout { floors: vec![stored], ..PlanLayout::of_shell(shell) },
        warnings: [shell.warnings.clone(), roofing.warnings.clone()].concat(),
    })
}
