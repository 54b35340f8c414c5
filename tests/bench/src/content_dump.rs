//! Reads the content from a file that `ashroot check --dump` wrote, so that the game engine need not be linked.

use ashroot_content::Content;
use std::sync::Arc;

/// Returns the content in the file that the first argument names, and the other arguments.
pub fn load_from_args() -> Result<(Arc<Content>, Vec<String>), String> {
    let mut args = std::env::args().skip(1);
    let file = args.next().ok_or("the first argument must be a file from `ashroot check --dump`")?;
    let text = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    let content = ron::from_str(&text).map_err(|error| format!("{file}: {error}"))?;
    Ok((Arc::new(content), args.collect()))
}
