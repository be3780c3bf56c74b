// The size of the filter that blurs the shadows on a dancer, in texels.

#ifdef WIDE_FILTER
const int kFilterSide = 4;
#else
const int kFilterSide = 3;
#endif
const float kReach = float(kFilterSide) / 2.0;
