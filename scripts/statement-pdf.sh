#!/usr/bin/env bash
# Remakes problem/statement/problem.en.pdf, which CMS needs, from the TeX and the sample.
# The PDF is committed so that users need no TeX. It records the digest of its sources, by which a
# test notices when it is stale.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

read_arguments "$@"
require texlive-latex-base:command:pdflatex
build_targets maze-solver

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root"/problem/statement/{problem.en.tex,sample.png} "$root/problem/data/sample/sample.in" .
"$build/bin/maze-solver" sample.in >sample.ans
digest=$(cat problem.en.tex sample.in | sha256sum)
sed -i 's/@TIME@/1/; s/@MEMORY@/64/' problem.en.tex

cat >page.tex <<TEX
\pdfobjcompresslevel=0 \pdfinfoomitdate=1 \pdftrailerid{} \pdfinfo{/Sources (${digest%% *})}
\documentclass[11pt,a4paper]{article}
\usepackage[margin=25mm]{geometry}
\usepackage{graphicx,verbatim}
\pagestyle{empty} \parindent=0pt \parskip=6pt
\newcommand{\problemname}[1]{{\LARGE\bfseries #1}\bigskip}
\begin{document}
\input{problem.en.tex}
\section*{Sample input} \verbatiminput{sample.in}
\section*{Sample output} \verbatiminput{sample.ans}
\end{document}
TEX
quietly pdflatex -interaction=nonstopmode -halt-on-error page.tex
cp page.pdf "$root/problem/statement/problem.en.pdf"
