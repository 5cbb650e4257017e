//! What a shared link shows: the page's title, its first paragraph, and its first picture as a PNG.

use crate::Outcome;
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str, text};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use std::cell::Cell;

/// The size that most sites show without cropping, and the margin that is left inside it, in pixels.
const WIDTH: u32 = 1200;
const HEIGHT: u32 = 630;
const MARGIN: u32 = 50;

pub struct Previews {
    options: Options<'static>,
    /// Where the site will be hosted, or empty. Some readers of links take only a whole address for a picture.
    site_url: String,
}

impl Previews {
    pub fn new(site_url: &str) -> Self {
        let mut options = Options::default();
        options.fontdb_mut().load_system_fonts();
        options.fontdb_mut().set_serif_family("DejaVu Serif");
        let slash = if site_url.is_empty() || site_url.ends_with('/') { "" } else { "/" };
        Self { options, site_url: format!("{site_url}{slash}") }
    }

    pub fn png(&self, svg: &str) -> Outcome<Vec<u8>> {
        let tree = Tree::from_str(svg, &self.options)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = ((WIDTH - 2 * MARGIN) as f32 / width).min((HEIGHT - 2 * MARGIN) as f32 / height);
        let (left, top) = ((WIDTH as f32 - scale * width) / 2.0, (HEIGHT as f32 - scale * height) / 2.0);
        let mut canvas = Pixmap::new(WIDTH, HEIGHT).ok_or("the preview has no size")?;
        canvas.fill(Color::WHITE);
        resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(left, top), &mut canvas.as_mut());
        Ok(canvas.encode_png()?)
    }

    /// The page with its description added, and with the file `image` as its picture.
    pub fn describe(&self, page: &str, image: &str) -> Outcome<String> {
        let (title, description) = (first_text(page, "title")?, first_text(page, "main p")?);
        let quoted = html_escape::encode_double_quoted_attribute;
        let tags = format!(
            "<meta name=\"description\" content=\"{0}\" />\n\
             <meta property=\"og:description\" content=\"{0}\" />\n\
             <meta property=\"og:title\" content=\"{1}\" />\n\
             <meta property=\"og:type\" content=\"website\" />\n\
             <meta property=\"og:image\" content=\"{2}{image}\" />\n\
             <meta name=\"twitter:card\" content=\"summary_large_image\" />\n",
            quoted(&description),
            quoted(&title),
            quoted(&self.site_url),
        );
        let add_tags = element!("head", |head| {
            head.append(&tags, ContentType::Html);
            Ok(())
        });
        Ok(rewrite_str(page, RewriteStrSettings { element_content_handlers: vec![add_tags], ..Default::default() })?)
    }
}

/// The words in the first element that matches the selector.
fn first_text(page: &str, selector: &str) -> Outcome<String> {
    let (met, mut words) = (Cell::new(0), String::new());
    let count = element!(selector, |_| {
        met.set(met.get() + 1);
        Ok(())
    });
    let collect = text!(selector, |chunk| {
        if met.get() == 1 {
            words += chunk.as_str();
        }
        Ok(())
    });
    rewrite_str(page, RewriteStrSettings { element_content_handlers: vec![count, collect], ..Default::default() })?;
    Ok(Vec::from_iter(html_escape::decode_html_entities(&words).split_whitespace()).join(" "))
}
