#pragma once

#include <QWidget>

#include <functional>

namespace ductus {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// The user's choice of colours and text size, which is kept in the settings.
struct Appearance {
    static constexpr int defaultPercent = 100;
    static constexpr int smallestPercent = 80;
    static constexpr int largestPercent = 150;
    static constexpr int percentStep = 10;

    ThemeChoice theme = ThemeChoice::System;
    int textPercent = defaultPercent;
};

Appearance storedAppearance();
/// Stores it, and gives it to every window at once.
void setAppearance(const Appearance& appearance);

/// A length that suits text of the usual size, for text of the chosen size.
int forTextSize(int pixels);

/// Calls `follow` soon after the widget's colours or font change, to mend what was derived from them.
void onLookChange(QWidget* widget, const std::function<void()>& follow);

/// Keeps the widget's text at `scale` times the application's size.
void scaleFont(QWidget* widget, double scale);

} // namespace ductus
