//! A picture as an SVG file that stands alone: no styles, scripts or fonts to fetch.

use crate::{Label, Look, Paint, Picture, Point, Shape};
use alloc::format;
use alloc::string::String;

/// Text as XML character data. XML cannot hold most control characters, so they become spaces.
pub(crate) fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}

impl Picture {
    pub fn to_svg(&self, look: Look) -> String {
        let colour = |ink| format!("#{:06x}", look.colour(ink));
        let pixels = self.bounds.size() * self.scale_to_fit(72.0, 1600.0);
        let [x, y] = Point::new(self.bounds.min.x, self.bounds.max.y).to_svg();
        let [width, height] = [self.bounds.size().x, self.bounds.size().y].map(Point::svg_length);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{}\" height=\"{}\" viewBox=\"{}\" fill=\"none\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Georgia, serif\" text-anchor=\"middle\">\n\
             <title>{}</title>\n<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            (pixels.x as u32).max(1),
            (pixels.y as u32).max(1),
            self.bounds.view_box(),
            escape(&self.description),
        );
        for Shape { path, ink, paint } in &self.all_shapes() {
            let paint = match *paint {
                Paint::Fill => format!("fill=\"{}\"", colour(*ink)),
                Paint::Stroke { width, dashed } => {
                    let [dash, gap] = Paint::DASHES.map(Point::svg_length);
                    let dashes = if dashed { format!(" stroke-dasharray=\"{dash} {gap}\"") } else { String::new() };
                    format!("stroke=\"{}\" stroke-width=\"{}\"{dashes}", colour(*ink), Point::svg_length(width))
                }
            };
            svg += &format!("<path {paint} d=\"{path}\"/>\n");
        }
        for label @ Label { text, size, ink, .. } in &self.all_labels() {
            let ([x, y], size) = (label.baseline().to_svg(), Point::svg_length(*size));
            svg += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\">{}</text>\n",
                colour(*ink),
                escape(text)
            );
        }
        svg + "</svg>\n"
    }
}
