//! Takes the options that say nothing out of a document.
//!
//! What was written is compared as it was understood, so `9` matches a default of `[9, 9]`, and `null` stays where it
//! switches something off. Only declared options go: `extras` declares none, and is left alone.

use serde_json::Value;

/// `in_full` is `given`, read and written again.
pub fn remove(given: &mut Value, in_full: &Value, schema: &Value) {
    visit(given, in_full, schema, schema);
}

fn visit(given: &mut Value, in_full: &Value, schema: &Value, root: &Value) {
    if let Some(target) = schema["$ref"].as_str().and_then(|name| root.pointer(&name[1..])) {
        visit(given, in_full, target, root);
    }
    for alternative in schema["anyOf"].as_array().into_iter().flatten() {
        visit(given, in_full, alternative, root);
    }
    match (given, in_full) {
        (Value::Array(items), Value::Array(full_items)) => {
            items.iter_mut().zip(full_items).for_each(|(item, full)| visit(item, full, &schema["items"], root));
        }
        (Value::Object(fields), Value::Object(full_fields)) => fields.retain(|name, field| {
            let Some(declared) = schema["properties"].get(name) else { return true };
            // An option that is not written again has its default.
            let Some(full) = full_fields.get(name) else { return false };
            visit(field, full, declared, root);
            declared.get("default") != Some(full)
        }),
        _ => {}
    }
}
