#include "ui/documents/evidence_legend.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"

namespace ductus {

EvidenceTints::EvidenceTints(const ShownEvidence& evidence, const Theme& theme) : m_paper(theme.paper)
{
    // A dark class colour, thinned for a background, would pass for grey.
    const auto vivid = [&](const Ink& ink) {
        const QColor colour = theme.colour(ink);
        const float saturation = colour.hslSaturationF() * (colour.lightnessF() < 0.25 ? 0.42F : 0.8F);
        const bool isGrey = saturation < 0.1;
        const float onDark = isGrey ? 0.4F : 0.28F;
        const float onLight = isGrey ? 0.7F : 0.54F;
        return QColor::fromHslF(colour.hslHueF(), saturation, theme.isDark() ? onDark : onLight);
    };
    m_favouring = vivid(evidence.favouring.ink);
    m_opposing = vivid(evidence.opposing.ink);

    std::vector<double> sizes;
    for (const double contribution : evidence.contributions)
        sizes.push_back(std::abs(contribution));
    if (!sizes.empty()) {
        const auto nearTop = sizes.begin() + sizeOf(sizes) * 99 / 100;
        std::ranges::nth_element(sizes, nearTop);
        m_strongest = std::max(*nearTop, 1e-6);
    }
}

QColor EvidenceTints::tint(double contribution) const
{
    return Theme::blend(m_paper, contribution > 0 ? m_favouring : m_opposing,
                        0.85 * std::min(1.0, std::abs(contribution) / m_strongest));
}

QString describeContribution(const ShownEvidence& evidence, const QString& text, int offset)
{
    const std::vector<Token>& tokens = evidence.tokens;
    const auto token = std::ranges::upper_bound(tokens, offset, {}, &Token::end);
    if (token == tokens.end() || token->begin > offset)
        return {};
    const double value = evidence.contributions[token - tokens.begin()];
    return inQuotes(token->in(text).toString()) + ' ' + formatSigned(value, 4) + '\n' +
           (value < 0 ? evidence.opposing : evidence.favouring).name;
}

EvidenceLegend::EvidenceLegend()
    : m_opposing(plainLabel()), m_scale(plainLabel()), m_favouring(plainLabel()), m_words(textLabel()),
      m_sum(noteLabel({}, type_scale::small))
{
    for (QLabel* label : {m_opposing, m_favouring, m_words})
        scaleFont(label, type_scale::small);
    m_words->setObjectName("strongestWords");
    m_scale->setScaledContents(true);
    m_scale->setFixedHeight(7);
    m_scale->setMinimumWidth(24);
    m_scale->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_favouring->setMinimumWidth(40);
    setLayout(column({row({m_opposing, m_scale, m_favouring}), m_words, m_sum}, 0, 3));
    hide();
}

void EvidenceLegend::describe(const AnnotatedDocument& annotated)
{
    setVisible(annotated.evidence || !annotated.whyNot.isEmpty());
    for (QLabel* part : {m_opposing, m_scale, m_favouring, m_words})
        part->setVisible(annotated.evidence.has_value());
    m_sum->setText(annotated.whyNot);
    if (!annotated.evidence)
        return;

    const ShownEvidence& evidence = *annotated.evidence;
    const EvidenceTints tints(evidence, Theme::of(palette()));
    QImage scale(91, 1, QImage::Format_RGB32);
    for (int x = 0; x < scale.width(); ++x)
        scale.setPixelColor(x, 0, tints.tint((x / 45.0 - 1) * tints.strongest()));
    m_scale->setPixmap(QPixmap::fromImage(scale));
    m_scale->setToolTip(tr("The deepest tint is %1 or more").arg(formatNumber(tints.strongest(), 3)));
    m_opposing->setText(evidence.opposing.name);
    m_favouring->setText(evidence.favouring.name);
    m_words->setText(evidence.words);
    m_sum->setText(evidence.sum);
}

} // namespace ductus
