#pragma once

#include <cstdint>

class QWidget;

namespace ductus {

/// What a button is for, which decides how it is drawn.
enum class ButtonLook : std::uint8_t { Plain, Primary, Chip, ErrorChip, Link };

void setLook(QWidget* button, ButtonLook look);

/// Gives the application the style that draws every control from the theme, unless it has it already.
void useFlatStyle();

} // namespace ductus
