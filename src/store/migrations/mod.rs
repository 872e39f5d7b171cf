//! The steps from an empty file to the current format. A released one is never edited, so each
//! reads records through types of its own.

mod format_2;

use rusqlite::Transaction;

use super::error::StoreError;

pub(super) type Migration = fn(&Transaction) -> Result<(), StoreError>;

/// A file's `user_version` is how many of these it has had.
pub(super) const MIGRATIONS: &[Migration] = &[format_1, format_2::migrate];

fn format_1(transaction: &Transaction) -> Result<(), StoreError> {
    Ok(transaction.execute_batch(include_str!("../../../migrations/0001_initial.sql"))?)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::MIGRATIONS;
    use crate::rules::world::Record;

    fn without_comments(schema: &mut Value) {
        match schema {
            Value::Object(fields) => {
                fields.retain(|key, value| key != "description" || !value.is_string());
                fields.values_mut().for_each(without_comments);
            }
            Value::Array(items) => items.iter_mut().for_each(without_comments),
            _ => {}
        }
    }

    /// An older binary would call a store damaged if it met a record that it cannot read. So when
    /// this fails, add a migration, even an empty one: the snapshot is named after their number.
    #[test]
    fn records_change_only_with_the_format() {
        let mut schema = schemars::schema_for!(Record).to_value();
        without_comments(&mut schema);
        let definitions = schema["$defs"].as_object().into_iter().flatten();
        let lines: Vec<_> = definitions
            .map(|(name, schema)| format!("{name} {schema}"))
            .collect();
        insta::assert_snapshot!(format!("format_{}", MIGRATIONS.len()), lines.join("\n"));
    }
}
