<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ductus-study">
    <comment>Ductus study</comment>
    <comment xml:lang="it">Studio di Ductus</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="ductus"/>
    <glob pattern="*.ductus"/>
    <!-- An SQLite file with our application_id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Duct"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
