# GENIA: nested terms in molecular biology abstracts.
# Model-written: not the wording of the corpus or of its published guideline.
labels:
  protein:
    definition: A protein, or a family, complex, subunit or domain of proteins.
    rules:
      - Mark cytokines, receptors, enzymes, antibodies and transcription factors.
      - Mark a protein's name also inside a longer gene or RNA term.
    synonyms: [protein, transcription factor, enzyme]
    examples:
      - "The drug blocked activation of [NF-kappa B]."
      - "These cultures secreted little [interleukin-4]."
      - "We mapped the [IL-2] promoter."
      - "Several [transcription factors] compete for this site."
      - "Binding to the [glucocorticoid receptor] was weak."
  DNA:
    definition: A gene, promoter, binding site or other stretch of DNA.
    rules:
      - Include head words such as gene, promoter, enhancer, site and element.
    synonyms: [gene, promoter, DNA sequence]
    examples:
      - "We mapped the [IL-2 promoter]."
      - "Stress induced the [c-fos gene] within minutes."
      - "Mutating the [kappa B site] halved activity."
      - "Cells received a [luciferase reporter construct]."
      - "The locus lies on [chromosome 11]."
  RNA:
    definition: An RNA molecule or a family of transcripts.
    rules:
      - Include head words such as mRNA, RNA and transcript.
    synonyms: [RNA, mRNA, transcript]
    examples:
      - "Levels of [IL-6 mRNA] doubled overnight."
      - "We detected [c-jun transcripts] in every sample."
      - "[Viral RNA] accumulated in the nucleus."
      - "The [mRNA] decayed within an hour."
      - "A [2.4-kb transcript] appeared after treatment."
  cell_line:
    definition: A population of cells maintained in culture.
    rules:
      - Mark named lines, clones and transformed or transfected cultures.
      - Include head words such as cells and cell line.
    synonyms: [cell line, cultured cells, clone]
    examples:
      - "We transfected [Jurkat cells] with the plasmid."
      - "The factor was absent from [HeLa] extracts."
      - "[U937 cells] differentiated after two days."
      - "Three [human leukemic cell lines] were compared."
      - "The [T-cell clones] grew slowly."
  cell_type:
    definition: A kind of cell as it occurs in the body.
    rules:
      - Include modifiers for species, tissue and state.
    synonyms: [cell type, primary cells, blood cells]
    examples:
      - "The gene is silent in [resting T cells]."
      - "[Monocytes] were isolated from six donors."
      - "We stimulated [human peripheral blood lymphocytes]."
      - "Adhesion to [endothelial cells] increased."
      - "Mature [B cells] express the receptor."
