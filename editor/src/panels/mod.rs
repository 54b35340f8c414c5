//! Ashroot's panels. Each is a dockable window, and all but the Room and Prefab panels preview one file in the viewport.

mod augment_card;
mod augments;
mod behavior;
mod check_list;
mod context;
mod dock;
mod firing_range;
mod floor;
mod panel;
mod pattern;
mod prefab;
mod preview_player;
mod preview_setup;
mod range;
mod room;
mod tree;

pub use context::PanelContext;
pub use dock::Dock;

use panel::PanelType;

/// Every panel, in the order of their tabs.
pub const PANELS: &[PanelType] = &[
    PanelType { title: "Room", create: |ui| Box::new(room::RoomPanel::new(ui)) },
    PanelType { title: "Prefab", create: |ui| Box::new(prefab::PrefabPanel::new(ui)) },
    PanelType { title: "Floor", create: |ui| Box::new(floor::FloorPanel::new(ui)) },
    PanelType { title: "Tree", create: |ui| Box::new(tree::TreePanel::new(ui)) },
    PanelType { title: "Pattern", create: |ui| Box::new(pattern::PatternPanel::new(ui)) },
    PanelType { title: "Behaviour", create: |ui| Box::new(behavior::BehaviorPanel::new(ui)) },
    PanelType { title: "Range", create: |ui| Box::new(range::RangePanel::new(ui)) },
    PanelType { title: "Augments", create: |ui| Box::new(augments::AugmentPanel::new(ui)) },
];
