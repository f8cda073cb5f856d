### Translated from ../en/instructions.ftl.

usage-folder = Ordner „{ $folder }“: { $holds }
usage-holds =
    { $export ->
        [png] Jede Karte als Bild, außerhalb der Kante transparent
        [svg] Die Blätter, mit den Schnittlinien auf einer eigenen Ebene
        [sheets] Jedes Blatt als Bild für den Schneideplotter, außerhalb der Karten transparent
        [cuts] Nur die Schnittlinien; bei einer Karte pro Seite die Stanzkontur für die Druckerei
        [tts] Tabletop Simulator
        [tgc] The Game Crafter
       *[mpc] MakePlayingCards
    }
usage-measures = { $width } × { $height } mm ({ $width_inches } × { $height_inches } Zoll)
usage-png =
    Füge die Bilder in ein Dokument, eine Folie oder eine Webseite ein.
    Für den Druck in Originalgröße stelle { $card } ein.
    Sie haben keine Farbe über die Kante hinaus (Beschnitt), ein Druckdienst braucht darum ein anderes Format.
usage-svg =
    Öffne die Dateien in Inkscape oder einem ähnlichen Programm. Jedes Symbol ist eine Gruppe mit seinem Namen.
    Die Ebene Print enthält das Druckbild, die Ebene Cut die Schnittlinien.
    Viele Schneideplotter würden jede Linie des Druckbilds schneiden. Nimm für sie die Blätter als Bilder oder nur die Schnittlinien.
usage-svg-two-sided = Sie sind nummeriert wie die Seiten des PDFs. Auf jede Vorderseite folgt ihre Rückseite: Die zweite Datei ist also die Rückseite der ersten.

## Images of sheets

usage-sheets =
    Lade ein Bild zum Drucken und Schneiden (Print Then Cut) in das Programm deines Schneideplotters. Er schneidet dann jede Karte aus.
    Prüfe die Größe, denn manche Programme ignorieren die 300 dpi der Datei. Ein ganzes Blatt misst { $sheet }.
    Wenn das Programm den transparenten Rand entfernt, sollte der Rest so groß sein:
    { $spans }
    Drucke aus diesem Programm, denn es setzt eigene Markierungen. Schneide erst ein Blatt, bevor du den Rest druckst.
usage-sheet-range = { $first } bis { $last }
usage-sheets-large = Ist das Bild dem Programm zu groß, verkleinere es nicht, sondern erstelle das Spiel mit kleinerem Papier neu. Ein Cricut schafft etwa 17,1 × 23,5 cm (6,75 × 9,25 Zoll).
usage-sheets-folded = Vorder- und Rückseiten werden einzeln ausgeschnitten: Falte das Blatt nicht, sondern klebe sie paarweise zusammen.
usage-sheets-two-sided = Die Dateien, die auf -back enden, werden nur gedruckt, nicht geschnitten. Wenn dein Programm sie nicht passend ausrichten kann, erstelle das Spiel mit Rückseiten zum Falten neu und klebe die Karten paarweise zusammen.
usage-sheets-box = Falte die Schachtel von Hand an den gestrichelten Linien.

## Cuts

usage-cuts =
    Jede Datei passt genau auf das gleichnamige Blatt, ob als Bild oder im PDF.
    Öffne sie im Programm deines Schneideplotters und prüfe die Maße: die Seite { $page }, eine Karte { $card }.
usage-cuts-beside-svg = Im Ordner „svg“ weichen die Namen ab, weil er die Rückseiten mitzählt: { $sheet } von hier passt dort auf { $page }.
usage-die-line =
    Gib der Druckerei die-line.pdf zusammen mit dem PDF des Spiels. Bei beiden messen die Seiten { $page }.
    Die Linie in Magenta wird gestanzt, nicht gedruckt. Sie ist in RGB angelegt, nicht als Sonderfarbe. die-line.svg enthält dieselbe Linie.
usage-die-line-box = Für eine Schachtel aus der Druckerei gib box-artwork.pdf und box-die-line.pdf dazu. Zum Selberbasteln drucke box.pdf; box.svg passt genau darauf.
usage-cuts-box = An den blauen Linien wird die Schachtel gefaltet. Stelle sie auf Falzen oder lösche sie, damit sie nicht geschnitten werden.

## Tabletop Simulator

usage-tabletop =
    Kopiere saved-object.json in den Ordner Saves/Saved Objects von Tabletop Simulator, auch nach jeder Änderung am Spiel.
    Wähle im Programm Objects und dann Saved Objects.
    { $is_on_web ->
        [yes] Die Bilder müssen unter { $address } liegen und genauso heißen wie hier.
       *[no]
            Die Bilder müssen hier liegen: { $address }
            Das Programm liest die Kopien mit einem Code im Namen, weil es eine Datei mit bekanntem Namen nie neu lädt.
            Um online zu spielen, lege die Karten auf den Tisch und wähle Modding, Cloud Manager, Upload All Loaded Files.
    }

## Print services

usage-order = Bestelle { $order }.
usage-order-misfit = Achtung: { $misfit }.
usage-order-upload =
    { $has_extras ->
        [yes] Lade die Bilder card-… und extra-… als Vorderseiten hoch und back.png als Rückseite für alle.
       *[no] Lade die Bilder card-… als Vorderseiten hoch und back.png als Rückseite für alle.
    }
    Die Farbe über die Kante hinaus (Beschnitt) ist schon enthalten. Schneide die Bilder nicht zu und verzerre sie nicht.
    Vergleiche die Größe mit der Produktseite und sieh dir die Druckvorschau an, bevor du bezahlst.
usage-order-one-set = Das ist ein einzelner Kartensatz, ohne farbigen Rand und Buchstaben.
