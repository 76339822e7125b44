#include "ui/pages/diagnose/review_bar.h"

#include "core/base/wording.h"
#include "core/corpus/filter_syntax.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace ductus {

ReviewBar::ReviewBar(Workspace& workspace)
    : m_workspace(workspace), m_drawing(workspace.jobs()), m_size(new QSpinBox), m_seed(new QSpinBox),
      m_read(pushButton(tr("&Read and tag"), this, [this] { startReading(); })), m_progress(new QProgressBar)
{
    m_size->setRange(1, 9999);
    m_size->setValue(ErrorSample().size);
    m_seed->setRange(0, 9999);
    m_seed->setValue(int(defaultSeed));
    m_progress->setAccessibleName(tr("Errors tagged"));
    m_progress->setFormat("%v / %m");
    setLayout(row({labelFor(m_size, tr("Sample si&ze")), m_size, labelFor(m_seed, tr("&Seed")), m_seed, m_read,
                   m_progress}));
    for (QSpinBox* box : {m_size, m_seed}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &ReviewBar::sampleChanged);
    }
    connect(&m_drawing, &Worker::failed, &workspace, &Workspace::report);
}

ErrorSample ReviewBar::sample() const
{
    return {m_size->value(), Seed(m_seed->value())};
}

QString ReviewBar::filterName() const
{
    return "review " + m_diagnosis->run().system + ' ' + m_diagnosis->run().task.name;
}

void ReviewBar::clear()
{
    m_drawing.drop();
    m_diagnosis.reset();
    m_drawn = {};
}

void ReviewBar::follow(const Diagnosis& diagnosis)
{
    const bool isAnotherRun = !m_diagnosis || m_diagnosis->result().run != diagnosis.result().run;
    m_diagnosis = diagnosis;
    const Annotations& annotations = m_workspace.study().annotations;
    if (const auto kept = ErrorSample::parse(annotations.filters.value(filterName()).section("errors:", -1));
        kept && isAnotherRun) {
        const QSignalBlocker notByTheUser(this);
        m_size->setValue(kept->size);
        m_seed->setValue(int(kept->seed));
    }
    m_drawn = {};
    m_drawing.start(
        tr("Computing"), [diagnosis, sample = sample()](const Job&) { return reviewLink(diagnosis, sample); },
        [this, annotations](Link link) {
            m_drawn = std::move(link);
            m_progress->setRange(0, std::max(1, sizeOf(m_drawn.documents)));
            m_progress->setValue(int(std::ranges::count_if(
                m_drawn.documents, [&](int document) { return !annotations.tagsOf(document).isEmpty(); })));
            m_read->setEnabled(!m_drawn.documents.empty());
        });
}

void ReviewBar::startReading()
{
    m_drawing.await();
    if (m_drawn.documents.empty())
        return;
    const Run& run = m_diagnosis->run();
    const QString filter = "system:" + filterValue(run.system) + " task:" + filterValue(run.task.name) +
                           " errors:" + sample().text();
    m_workspace.requests().openLink(m_drawn);
    emit m_workspace.requests().listFocusWanted();
    if (m_workspace.study().annotations.filters.value(filterName()) != filter)
        m_workspace.annotator().annotate({{Edit::SaveFilter, filterName(), {}, filter}});
}

} // namespace ductus
