//! What watches a run and never changes it: the journal's discoveries, the feats, and the story.

mod dialogue;
mod discoveries;
mod feats;

pub use dialogue::{DialoguePicker, StoryHistory};
pub use discoveries::Discoveries;
pub use feats::is_feat_done;
