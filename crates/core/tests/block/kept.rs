//! Buildings that stay with their places from one generation to the next.

use super::*;

fn base() -> Value {
    json!({ "outline": [[0, 0], [100, 0], [96, 60], [3, 55]], "seed": "quay" })
}

fn identities(block: &Block) -> Vec<(String, String, String)> {
    let identity = |(lot, building): (&Lot, &BuildingInput)| {
        (lot.id.clone(), building.seed.as_ref().unwrap().as_str().to_owned(), kind(building).to_owned())
    };
    built(block).map(identity).collect()
}

#[test]
fn a_lot_takes_the_nearest_earlier_building() {
    let first = block(&base());
    let later = block(&with(&base(), json!({ "method": "split", "kept": first.kept })));
    let stayed = built(&later).filter(|(lot, building)| {
        let same = |(old, earlier): &(&Lot, &BuildingInput)| old.id == lot.id && earlier.seed == building.seed;
        built(&first)
            .find(same)
            .is_some_and(|(_, old)| footprint(old).centroid().distance(footprint(building).centroid()) < 8.0)
    });
    assert!(stayed.count() * 4 >= built(&later).count() * 3);
}

#[test]
fn hidden_buildings_come_back_as_they_were() {
    let first = block(&base());
    let corner_only = block(&with(&base(), json!({ "outline": rectangle(30.0, 20.0), "kept": first.kept })));
    assert!(built(&corner_only).count() < 8);
    let back = block(&with(&base(), json!({ "kept": corner_only.kept })));
    let returned = identities(&back).into_iter().filter(|each| identities(&first).contains(each)).count();
    assert!(returned + 2 >= built(&first).count());
    assert!(built(&back).all(|(lot, _)| built(&first).any(|(old, _)| old.id == lot.id)));
}

#[test]
fn a_new_seed_forgets_them() {
    let other = with(&base(), json!({ "seed": "other" }));
    assert_eq!(block(&with(&other, json!({ "kept": block(&base()).kept }))), block(&other));
}

#[test]
fn they_travel_with_a_block_that_is_moved_and_turned() {
    // After a change of method, ids no longer run in the order of the lots.
    let shuffled = block(&with(&base(), json!({ "kept": block(&with(&base(), json!({ "method": "split" }))).kept })));
    let turned = json!([[500, 200], [500, 300], [440, 296], [445, 203]]);
    let moved = block(&with(&base(), json!({ "outline": turned, "kept": shuffled.kept })));
    for (lot, building) in built(&shuffled) {
        let inside = footprint(building).place_for_circle(3.0).unwrap();
        assert_eq!(lot_at(&moved, 500.0 - inside.y, 200.0 + inside.x).id, lot.id);
    }
}

#[test]
fn it_takes_a_few_characters_for_each_building() {
    let block = block(&base());
    assert!(block.kept.len() < 32 + 6 * built(&block).count(), "{}", block.kept);
}

/// Links in the wild hold text like this. It must never be regenerated to make the test pass.
#[test]
fn version_1_stays_readable() {
    // One building locked under an earlier seed, one standing and one hidden.
    let kept =
        "17ZOtvQ4AAOCnEsCaDICJegMDZCgukf3WlQMAAQSAtRiAtRiAtRgAwM8kAMDPJIC1GBF7ImtpbmQiOiJiYWtlcnkifQFPACgBKAAh6rU";
    let lots = [20, 10, 0].map(|from| json!([[from, 0], [from + 10, 0], [from + 10, 20], [from, 20]]));
    let edits = json!([{ "at": [25, 5], "locked": true }]);
    let block = block(&json!({ "outline": rectangle(30.0, 20.0), "lots": lots, "edits": edits, "kept": kept }));
    let expected = [("b3", "850771601", "bakery"), ("b5", "389345142", "shop"), ("b4", "1431314324", "bakery")];
    assert_eq!(identities(&block), expected.map(|(id, seed, kind)| (id.into(), seed.into(), kind.into())));
}

#[test]
fn damage_is_an_error() {
    let kept = block(&with(&base(), json!({ "edits": [{ "at": [50, 5], "locked": true }] }))).kept;
    for at in 1..kept.len() {
        let swapped = format!("{}{}{}", &kept[..at], if &kept[at..=at] == "A" { "w" } else { "A" }, &kept[at + 1..]);
        for damaged in [&kept[..at], &swapped] {
            assert_eq!(attempt(&with(&base(), json!({ "kept": damaged }))).unwrap_err().path, "kept");
        }
    }
    let later = attempt(&with(&base(), json!({ "kept": "4AAAA" }))).unwrap_err();
    assert_eq!(later.code, frontage::ErrorCode::UnsupportedVersion);
}
