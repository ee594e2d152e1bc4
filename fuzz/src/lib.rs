//! A mutator for JSON. Few changes of bytes leave a text that parses, so most of its changes are to whole values.

use serde_json::{Value, json};

pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let parsed = serde_json::from_slice(&data[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    let changed = parsed.map(|value| with_one_change(value, seed).to_string()).filter(|text| text.len() <= most);
    let Some(text) = changed else { return libfuzzer_sys::fuzzer_mutate(data, size, most) };
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

fn with_one_change(mut root: Value, seed: u32) -> Value {
    let mut state = u64::from(seed);
    let mut below = |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % count
    };
    let places = pointers(&root, String::new());
    let other = root.pointer(&places[below(places.len())]).cloned().unwrap_or_default();
    let Some(value) = root.pointer_mut(&places[below(places.len())]) else { return root };
    let number = value.as_f64().unwrap_or_default();
    match (below(8), &mut *value) {
        (0, _) => *value = other,
        (1, _) => *value = json!([null, true, "", "é\u{0}/", [], {}, [[]], 0])[below(8)].clone(),
        (2..5, Value::Number(_)) => {
            *value = json!([0, 1, -1, 12, 90, 180, 1e-9, 1e-3, 1e4, 1e8, 4_294_967_295u32, 1e308])[below(12)].clone();
        }
        (_, Value::Number(_)) => *value = json!([-number, number * 2.0, number / 2.0, number + 1e-4][below(4)]),
        (2..5, Value::Array(items)) if !items.is_empty() => drop(items.remove(below(items.len()))),
        (_, Value::Array(items)) if !items.is_empty() => items.push(items[below(items.len())].clone()),
        (_, Value::Object(fields)) => fields.retain(|_, _| below(4) > 0),
        (_, Value::Bool(flag)) => *flag = !*flag,
        _ => *value = other,
    }
    root
}

fn pointers(value: &Value, here: String) -> Vec<String> {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    let fields = value.as_object().into_iter().flatten().map(|(name, field)| (name.clone(), field));
    let mut found: Vec<_> = items.chain(fields).flat_map(|(name, it)| pointers(it, format!("{here}/{name}"))).collect();
    found.push(here);
    found
}
