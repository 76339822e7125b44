#include "ui/documents/tag_bar.h"

#include "ui/controls/controls.h"

#include <QApplication>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QStringListModel>

namespace ductus {
namespace {

constexpr int tagKeyCount = 9;

} // namespace

TagBar::TagBar(Workspace& workspace)
    : m_workspace(workspace), m_tags(new QLineEdit), m_note(new QLineEdit),
      m_keys(noteLabel({}, type_scale::small))
{
    m_tags->setPlaceholderText(tr("Add tags (T)"));
    m_tags->setToolTip(tr("Separate tags with commas"));
    m_note->setPlaceholderText(tr("Add a note (N)"));
    m_keys->setObjectName("tagKeys");
    m_tags->setCompleter(new QCompleter(new QStringListModel(this), this));
    m_tags->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_tags->setAccessibleName(tr("Tags"));
    m_note->setAccessibleName(tr("Note"));
    setLayout(column({row({m_tags, m_note}), m_keys}, 0, 3));

    new QShortcut(Qt::Key_T, this, this, [this] { enter(m_tags); });
    new QShortcut(Qt::Key_N, this, this, [this] { enter(m_note); });
    for (int position = 0; position < tagKeyCount; ++position)
        new QShortcut(Qt::Key(Qt::Key_1 + position), this, this, [this, position] { toggleTag(position); });
    for (const QLineEdit* field : {m_tags, m_note})
        connect(field, &QLineEdit::returnPressed, this, &TagBar::goBack);
    connect(m_tags, &QLineEdit::textEdited, this, &TagBar::complete);
    connect(m_tags, &QLineEdit::editingFinished, this, &TagBar::commitTags);

    connect(m_note, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_workspace.annotator().annotate({{Edit::SetNote, {}, {m_document}, text}});
    });
    connect(&workspace.focus(), &Focus::currentDocumentChanged, this, &TagBar::followDocument);
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, &TagBar::showAnnotations);
    connect(&workspace, &Workspace::aboutToLeave, this, &TagBar::commitTags);
    hide();
}

bool TagBar::stopTyping()
{
    if (!m_tags->hasFocus() && !m_note->hasFocus())
        return false;
    showAnnotations();
    goBack();
    return true;
}

void TagBar::goBack()
{
    if (m_cameFrom)
        m_cameFrom->setFocus();
    else
        focusWidget()->clearFocus();
}

void TagBar::followDocument()
{
    commitTags();
    m_document = m_workspace.focus().currentDocument();
    setVisible(m_document >= 0);
    showAnnotations();
}

void TagBar::showAnnotations()
{
    m_tags->setText(annotations().tagsOf(m_document).join(", "));
    if (const QString note = annotations().notes.value(m_document); note != m_note->text())
        m_note->setText(note);
    QStringList keys;
    for (const QString& tag : annotations().tags.mid(0, tagKeyCount))
        keys.append(QString::number(keys.size() + 1) + u'\u00a0' + tag);
    m_keys->setText(tr("Keys: %1").arg(keys.join(" · ")));
    m_keys->setVisible(!keys.isEmpty());
}

void TagBar::complete()
{
    static const QRegularExpression earlierTags(R"(^(.*,)?\s*)");
    const QString earlier = earlierTags.match(m_tags->text()).captured();
    QStringList completions;
    for (const QString& tag : annotations().tags)
        completions.append(earlier + tag);
    static_cast<QStringListModel*>(m_tags->completer()->model())->setStringList(completions);
}

void TagBar::commitTags()
{
    if (m_document >= 0)
        m_workspace.annotator().annotate(
            annotations().editsToRetag(m_document, annotations().tagsNamed(m_tags->text())));
}

void TagBar::toggleTag(int position)
{
    if (position >= annotations().tags.size())
        return;
    const QString tag = annotations().tags[position];
    m_workspace.annotator().annotate(
        {{annotations().tagsOf(m_document).contains(tag) ? Edit::Untag : Edit::Tag, tag, {m_document}}});
}

void TagBar::enter(QLineEdit* field)
{
    m_cameFrom = QApplication::focusWidget();
    field->setFocus();
    field->end(false);
    if (field == m_tags && !field->text().isEmpty())
        field->setText(field->text() + ", ");
}

} // namespace ductus
