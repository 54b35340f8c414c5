//! Reads the content from `ashroot check --dump`, so that no engine has to be linked.

use ashroot_content::Content;
use std::sync::Arc;

/// The dump that the first argument names, and the arguments after it.
pub fn from_arguments() -> Result<(Arc<Content>, Vec<String>), String> {
    let mut words = std::env::args().skip(1);
    let file = words.next().ok_or("the first argument must be a file from `ashroot check --dump`")?;
    let text = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    let content = ron::from_str(&text).map_err(|error| format!("{file}: {error}"))?;
    Ok((Arc::new(content), words.collect()))
}
