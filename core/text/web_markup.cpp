#include "core/text/web_markup.h"

#include <QRegularExpression>

namespace ductus {

std::vector<Markup> markupOf(const QString& text, const std::vector<Token>& tokens)
{
    static const QRegularExpression markup(
        R"((\b(?:https?:// ?|www\.|pic\.twitter\.com/)\S+)|(?<![\w>])(@\w+)|(?<![\w&])(#\p{L}\w*))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    std::vector<Markup> kinds(tokens.size());
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        auto token = std::ranges::lower_bound(tokens, match.capturedStart(), {}, &Token::begin);
        for (; token != tokens.end() && token->begin < match.capturedEnd(); ++token)
            kinds[token - tokens.begin()] = Markup(match.lastCapturedIndex());
    }
    return kinds;
}

} // namespace ductus
