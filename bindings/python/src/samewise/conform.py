"""Do these implementations agree with this suite?"""
