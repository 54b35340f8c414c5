//! Finds a room in the room lists, and adds it to one. Only a room that is in a list appears in the game.

use crate::store::ContentStore;
use ashroot_content::{Choice, Content, RoomKind, RoomList};
use fyroxed_base::command::Command;

/// Says that a list offers a room as one kind of room.
pub struct ListEntry<'a> {
    pub list_id: &'a str,
    pub kind: RoomKind,
}

/// Returns every entry for a room, apart from those that make it a required room.
pub fn find_entries<'a>(content: &'a Content, room_id: &str) -> Vec<ListEntry<'a>> {
    let mut entries = Vec::new();
    for (list_id, list) in content.room_lists.iter() {
        for kind in RoomKind::ALL {
            if offers(list, kind, room_id) {
                entries.push(ListEntry { list_id, kind });
            }
        }
    }
    entries
}

/// Returns the ids of the lists that have a room in any way.
pub fn lists_with_room<'a>(content: &'a Content, room_id: &str) -> Vec<&'a str> {
    content
        .room_lists
        .iter()
        .filter(|(_, list)| list.has(room_id))
        .map(|(list_id, _)| list_id.as_str())
        .collect()
}

/// Says in a sentence which lists have a room. `room_id` is None for a scene that is not saved in `rooms/`.
pub fn describe_membership(content: &Content, room_id: Option<&str>) -> String {
    let mut phrases = Vec::new();
    if let Some(room_id) = room_id {
        for entry in find_entries(content, room_id) {
            phrases.push(format!("{} as a {} room", entry.list_id, entry.kind));
        }
        for (list_id, list) in content.room_lists.iter() {
            if requires(list, room_id) {
                phrases.push(format!("{list_id} as a required room"));
            }
        }
    }
    if phrases.is_empty() {
        "In no list, so not in the game yet.".to_owned()
    } else {
        format!("In {}.", phrases.join(", and in "))
    }
}

/// Adds a room to a list's file, unless it is there already. Returns the step for the undo history.
pub fn add_to_list(
    store: &ContentStore,
    list_id: &str,
    room_id: String,
    kind: RoomKind,
) -> Result<Option<Command>, String> {
    store.edit(&format!("room_lists/{list_id}.ron"), |definition, _| {
        let list =
            definition.as_any_raw_mut().downcast_mut::<RoomList>().ok_or("The file is not a room list.")?;
        // Only the `halls` generator has altars, and it places those that the list requires.
        if kind == RoomKind::Altar {
            if !requires(list, &room_id) {
                list.required.push(room_id);
            }
        } else if !offers(list, kind, &room_id) {
            list.entries_for_mut(kind).push(Choice { name: room_id, weight: 1.0 });
        }
        Ok(())
    })
}

fn offers(list: &RoomList, kind: RoomKind, room_id: &str) -> bool {
    list.entries_for(kind).iter().any(|choice| choice.name == room_id)
}

fn requires(list: &RoomList, room_id: &str) -> bool {
    list.required.iter().any(|required| required == room_id)
}
