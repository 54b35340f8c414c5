//! A floor as a graph of rooms, for deciding which rooms are far away and which are dead ends.

use ashroot_content::RoomKind;
use std::{cmp::Reverse, collections::VecDeque};

/// Which rooms are linked to which. Rooms are known by their indices.
pub(super) struct RoomGraph {
    neighbors: Vec<Vec<usize>>,
}

impl RoomGraph {
    pub fn new(room_count: usize, links: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut neighbors = vec![Vec::new(); room_count];
        for [a, b] in links {
            neighbors[a].push(b);
            neighbors[b].push(a);
        }
        Self { neighbors }
    }

    pub fn door_count(&self, room: usize) -> usize {
        self.neighbors[room].len()
    }

    /// For each room, the fewest links between it and any of `sources`. It is 0 if there is no way.
    pub fn distances_from(&self, sources: &[usize]) -> Vec<u32> {
        let mut distances = vec![None; self.neighbors.len()];
        let mut queue = VecDeque::new();
        for &source in sources {
            distances[source] = Some(0);
            queue.push_back((source, 0));
        }
        while let Some((room, distance)) = queue.pop_front() {
            for &neighbor in &self.neighbors[room] {
                if distances[neighbor].is_none() {
                    distances[neighbor] = Some(distance + 1);
                    queue.push_back((neighbor, distance + 1));
                }
            }
        }
        distances.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// For each room, the fewest fights that a player has to win on the way there from the first room.
    pub fn fights_before(&self, has_fight: impl Fn(usize) -> bool) -> Vec<u32> {
        let mut fights = vec![None; self.neighbors.len()];
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((room, count)) = queue.pop_front() {
            if fights[room].is_some() {
                continue;
            }
            fights[room] = Some(count);
            for &neighbor in &self.neighbors[room] {
                if has_fight(room) {
                    queue.push_back((neighbor, count + 1));
                } else {
                    queue.push_front((neighbor, count));
                }
            }
        }
        fights.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// The kind of each room. Treasure goes to the rooms with the fewest doors, and among those to the furthest.
    pub fn assign_kinds(&self, start: usize, boss: usize, treasure_rooms: u32) -> Vec<RoomKind> {
        let mut kinds = vec![RoomKind::Combat; self.neighbors.len()];
        kinds[start] = RoomKind::Start;
        kinds[boss] = RoomKind::Boss;
        let distances = self.distances_from(&[start]);
        let mut others: Vec<usize> = (0..kinds.len()).filter(|&room| room != start && room != boss).collect();
        others.sort_by_key(|&room| (self.door_count(room), Reverse(distances[room])));
        // At least half of the other rooms stay combat rooms, however small the floor is.
        let treasure_count = (treasure_rooms as usize).min(others.len() / 2);
        for &room in &others[..treasure_count] {
            kinds[room] = RoomKind::Treasure;
        }
        kinds
    }
}
