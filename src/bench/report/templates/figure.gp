# Edit this, then run: gnuplot {{stem}}.gp
set encoding utf8
do for [format in 'svg pdf'] {
  if (format eq 'svg') {
    set terminal svg size 429,{{pixels}} dynamic noenhanced font 'sans-serif,13' background 'white'
  } else {
    set terminal pdfcairo size 3.3in,{{inches}}in noenhanced font 'sans-serif,8' fontscale 0.7 linewidth 0.6 pointscale 0.6
  }
  set output '{{stem}}.'.format
  reset
  set border 3 linecolor '#555555'
  set tics nomirror out scale 0.5
  set grid linetype 1 linecolor '#e4e4e4'
  set key at screen 0.5, screen {{key_top}} center top vertical maxrows {{key_rows}} reverse Left samplen 2.5
  set errorbars 0.4
  set lmargin at screen 0.23; set rmargin at screen 0.96
