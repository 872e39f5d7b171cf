//! Format 2 gives each profile its own copy of an atom that several had merely said alike, and
//! stops storing the checks that wording gives.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Transaction;
use serde_json::{Value, json};

use crate::store::error::StoreError;

type Id = String;

fn id_of(value: &Value) -> Id {
    value.as_str().unwrap_or_default().to_owned()
}

fn ids_of(list: &Value) -> impl Iterator<Item = Id> {
    list.as_array().into_iter().flatten().map(id_of)
}

fn number(id: &str) -> i64 {
    id.rsplit('_')
        .next()
        .and_then(|digits| digits.parse().ok())
        .unwrap_or_default()
}

fn rows(transaction: &Transaction, query: &str) -> Result<Vec<(i64, Value)>, StoreError> {
    let mut statement = transaction.prepare(query)?;
    statement
        .query_and_then([], |row| {
            Ok((
                row.get(0)?,
                serde_json::from_str(&row.get::<_, String>(1)?)?,
            ))
        })?
        .collect()
}

fn save(transaction: &Transaction, table: &str, record: &Value) -> Result<(), StoreError> {
    let insert = format!("INSERT OR REPLACE INTO {table} VALUES (?1, ?2)");
    transaction.execute(&insert, (number(&id_of(&record["id"])), record.to_string()))?;
    Ok(())
}

pub(super) fn migrate(transaction: &Transaction) -> Result<(), StoreError> {
    transaction.execute_batch(include_str!("../../../migrations/0002_profiles_apart.sql"))?;
    let last_id = transaction.query_row("SELECT last_id FROM counter", [], |row| row.get(0))?;
    let mut split = Split {
        private: private_groups(transaction)?,
        last_id,
        ..Split::default()
    };
    let offered: BTreeSet<_> = rows(transaction, "SELECT * FROM offers")?
        .into_iter()
        .map(|(id, _)| id)
        .collect();
    for (id, atom) in rows(transaction, "SELECT * FROM atoms")? {
        for owner in split.owners_now(&atom) {
            let Some(copy) = split.copy(&atom, &owner, &owner) else {
                continue;
            };
            save(transaction, "atoms", &copy)?;
            if offered.contains(&id) {
                save(transaction, "offers", &json!({ "id": copy["id"] }))?;
            }
        }
    }
    for (_, mut dismissal) in rows(transaction, "SELECT * FROM dismissals")? {
        split.point_at_copy(&mut dismissal);
        save(transaction, "dismissals", &dismissal)?;
    }
    for (id, mut refusal) in rows(transaction, "SELECT id, body FROM refusals")? {
        split.point_at_copy(&mut refusal);
        transaction.execute(
            "UPDATE refusals SET body = ?2 WHERE id = ?1",
            (id, refusal.to_string()),
        )?;
    }
    let entries =
        "SELECT id, json_array('profile_' || profile, json(changes)) FROM journal ORDER BY id";
    for (id, entry) in rows(transaction, entries)? {
        let changes = entry[1].as_array().into_iter().flatten();
        let changes: Vec<_> = changes
            .flat_map(|change| split.changes(change, &id_of(&entry[0])))
            .collect();
        let update = "UPDATE journal SET size = ?2, changes = ?3, request = NULL, result = NULL WHERE id = ?1";
        transaction.execute(
            update,
            (id, changes.len() as i64, json!(changes).to_string()),
        )?;
    }
    transaction.execute("DELETE FROM journal WHERE size = 0", [])?;
    transaction.execute("UPDATE counter SET last_id = ?1", [split.last_id])?;
    Ok(())
}

/// For each group, the one profile that applies it; none if several do, or none does.
fn private_groups(transaction: &Transaction) -> Result<BTreeMap<Id, Option<Id>>, StoreError> {
    let groups = rows(transaction, "SELECT * FROM groups")?.into_iter();
    let includes: BTreeMap<Id, Vec<Id>> = groups
        .map(|(_, group)| (id_of(&group["id"]), ids_of(&group["includes"]).collect()))
        .collect();
    let mut users: BTreeMap<Id, BTreeSet<Option<Id>>> = includes
        .keys()
        .map(|id| (id.clone(), BTreeSet::new()))
        .collect();
    for (_, register) in rows(transaction, "SELECT * FROM registers")? {
        let profiles: Vec<_> = ids_of(&register["scope"]["profiles"]).collect();
        let user = (profiles.len() == 1).then(|| profiles[0].clone());
        let mut unvisited = vec![id_of(&register["group"])];
        while let Some(group) = unvisited.pop() {
            if users.entry(group.clone()).or_default().insert(user.clone()) {
                unvisited.extend(includes.get(&group).into_iter().flatten().cloned());
            }
        }
    }
    let only =
        |mut users: BTreeSet<Option<Id>>| users.pop_first().flatten().filter(|_| users.is_empty());
    Ok(users
        .into_iter()
        .map(|(group, users)| (group, only(users)))
        .collect())
}

#[derive(Default)]
struct Split {
    private: BTreeMap<Id, Option<Id>>,
    /// The profile whose copy keeps an atom's id, and with it the groups that are shared.
    keepers: BTreeMap<Id, Id>,
    /// The id of each other copy, by atom and profile.
    copies: BTreeMap<(Id, Id), Id>,
    last_id: i64,
}

impl Split {
    fn keeper(&self, atom: &Value) -> Id {
        self.keepers
            .get(&id_of(&atom["id"]))
            .cloned()
            .unwrap_or_else(|| id_of(&atom["origin"]))
    }

    /// A group that no longer exists counts as that of the profile which wrote to it.
    fn owner(&self, atom: &Value, group: &Id, writer: &Id) -> Id {
        match self.private.get(group) {
            Some(Some(profile)) => profile.clone(),
            Some(None) => self.keeper(atom),
            None => writer.clone(),
        }
    }

    /// The id stays where the atom was made, unless that profile no longer has it.
    fn owners_now(&mut self, atom: &Value) -> BTreeSet<Id> {
        let origin = id_of(&atom["origin"]);
        let owners: BTreeSet<_> = ids_of(&atom["groups"])
            .map(|group| self.owner(atom, &group, &origin))
            .collect();
        let keeper = owners.get(&origin).or(owners.first()).unwrap_or(&origin);
        self.keepers.insert(id_of(&atom["id"]), keeper.clone());
        owners
    }

    /// One profile's share of an atom, in format 2.
    fn copy(&mut self, atom: &Value, owner: &Id, writer: &Id) -> Option<Value> {
        let groups: Vec<_> = ids_of(&atom["groups"])
            .filter(|group| self.owner(atom, group, writer) == *owner)
            .collect();
        groups.first()?;
        let mut copy = atom.as_object()?.clone();
        if self.keeper(atom) != *owner {
            let id = self
                .copies
                .entry((id_of(&atom["id"]), owner.clone()))
                .or_insert_with(|| {
                    self.last_id += 1;
                    format!("atom_{}", self.last_id)
                });
            copy.insert("id".into(), json!(id));
        }
        let checks = copy.remove("checks");
        if copy.remove("checks_given") == Some(json!(true)) {
            copy.insert("given_checks".into(), json!(checks));
        }
        let is_shared = groups
            .iter()
            .any(|group| self.private.get(group) == Some(&None));
        let contexts = copy.remove("contexts").unwrap_or_default();
        let seen = contexts
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(profile, _)| is_shared || *profile == owner);
        let evidence =
            seen.map(|(profile, context)| (profile.clone(), json!({ "context": context })));
        copy.insert("evidence".into(), Value::Object(evidence.collect()));
        copy.insert("origin".into(), json!(owner));
        copy.insert("groups".into(), json!(groups));
        Some(Value::Object(copy))
    }

    /// For a record that holds an `atom` and a `profile`.
    fn point_at_copy(&self, record: &mut Value) {
        if let Some(copy) = self
            .copies
            .get(&(id_of(&record["atom"]), id_of(&record["profile"])))
        {
            record["atom"] = json!(copy);
        }
    }

    /// A journalled change as it reads for the profile that made it: its own copy, and the shared one.
    fn changes(&mut self, change: &Value, writer: &Id) -> Vec<Value> {
        let mut sides = match change.get("changed") {
            Some(pair) => [pair[0].clone(), pair[1].clone()],
            None => [change["removed"].clone(), change["added"].clone()],
        };
        let atoms = sides.each_ref().map(|side| side.get("atom").cloned());
        let Some(atom) = atoms.iter().flatten().next() else {
            sides
                .iter_mut()
                .filter_map(|side| side.get_mut("dismissal"))
                .for_each(|side| self.point_at_copy(side));
            return between(sides).into_iter().collect();
        };
        let mut groups = atoms
            .iter()
            .flatten()
            .flat_map(|atom| ids_of(&atom["groups"]));
        let shared = groups
            .any(|group| self.private.get(&group) == Some(&None))
            .then(|| self.keeper(atom));
        let owners: BTreeSet<_> = shared.into_iter().chain([writer.clone()]).collect();
        let of_owner = |owner: Id| {
            let copies = atoms
                .each_ref()
                .map(|atom| self.copy(atom.as_ref()?, &owner, writer));
            between(copies.map(|copy| copy.map_or(Value::Null, |copy| json!({ "atom": copy }))))
        };
        owners.into_iter().filter_map(of_owner).collect()
    }
}

fn between([before, after]: [Value; 2]) -> Option<Value> {
    match (before, after) {
        (before, after) if before == after => None,
        (Value::Null, after) => Some(json!({ "added": after })),
        (before, Value::Null) => Some(json!({ "removed": before })),
        (before, after) => Some(json!({ "changed": [before, after] })),
    }
}
