//! The tabs of the journal.

#[derive(Clone, Copy, Debug, Default, PartialEq, strum_macros::EnumString, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum JournalTab {
    Inventory,
    Abilities,
    Map,
    Bestiary,
    #[default]
    History,
    Story,
    Saves,
    Practice,
    Feats,
    Found,
    Heroes,
    Heat,
}
