/* The share of a price that is left after 12 monthly cuts. */
double share_left(double cut)
{
    double share = 1;
    for (int month = 0; month < 12; month++)
        share *= 1 - cut;
    return share;
}
