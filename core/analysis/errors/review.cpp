#include "core/analysis/errors/review.h"

#include <QRegularExpression>

namespace ductus {

std::optional<ErrorSample> ErrorSample::parse(const QString& text)
{
    static const QRegularExpression form(R"(^([1-9]\d{0,8})(?:/(\d{1,10}))?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    return ErrorSample{match.captured(1).toInt(),
                       match.hasCaptured(2) ? match.captured(2).toULongLong() : defaultSeed};
}

std::vector<int> ErrorSample::drawFrom(const Result& result) const
{
    std::vector<int> errors = result.errors();
    std::ranges::sort(errors, {}, [this](int document) { return scramble(scramble(seed) + document); });
    return firstOf(std::move(errors), size);
}

} // namespace ductus
